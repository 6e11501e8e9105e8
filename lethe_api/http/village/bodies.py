"""The OpenAPI of the request bodies that Litestar cannot describe from their types."""

from dataclasses import dataclass
from typing import get_args

from litestar.openapi.spec import OpenAPIMediaType, OpenAPIType, Operation, Reference, RequestBody, Schema

from lethe_core.scenarios.intervention_forms import AnyForm


@dataclass
class TakesIntervention(Operation):
    """Litestar would wrap the form in a `root` key, and take `kind` to be optional."""

    def __post_init__(self) -> None:
        self.request_body = RequestBody({"application/json": OpenAPIMediaType(_intervention())}, required=True)


@dataclass
class TakesReport(Operation):
    def __post_init__(self) -> None:
        entry = _intervention()
        entry.description = "It may also have an `id` of the caller's: text or a whole number."
        schema = Schema(one_of=[entry, Schema(type=OpenAPIType.ARRAY, items=entry)])
        self.request_body = RequestBody({"application/json": OpenAPIMediaType(schema)}, required=True)


def _intervention() -> Schema:
    forms = [Reference(ref=f"#/components/schemas/{form.__name__}") for form in get_args(AnyForm)]
    return Schema(type=OpenAPIType.OBJECT, one_of=forms, required=["kind"])


@dataclass
class TakesFile(Operation):
    def __post_init__(self) -> None:
        self.request_body = RequestBody({"application/octet-stream": OpenAPIMediaType(Schema())}, required=True)
