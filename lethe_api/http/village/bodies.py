"""The OpenAPI of the two request bodies that Litestar cannot describe from their types."""

from dataclasses import dataclass
from typing import get_args

from litestar.openapi.spec import OpenAPIMediaType, OpenAPIType, Operation, Reference, RequestBody, Schema

from lethe_core.scenarios.intervention_forms import AnyForm


@dataclass
class TakesIntervention(Operation):
    """Litestar would wrap the form in a `root` key, and take `kind` to be optional."""

    def __post_init__(self) -> None:
        forms = [Reference(ref=f"#/components/schemas/{form.__name__}") for form in get_args(AnyForm)]
        schema = Schema(type=OpenAPIType.OBJECT, one_of=forms, required=["kind"])
        self.request_body = RequestBody({"application/json": OpenAPIMediaType(schema)}, required=True)


@dataclass
class TakesFile(Operation):
    def __post_init__(self) -> None:
        self.request_body = RequestBody({"application/octet-stream": OpenAPIMediaType(Schema())}, required=True)
