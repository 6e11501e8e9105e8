"""What Lethe's servers have in common: the pages in `web/`, the guard, and errors as JSON."""

import logging
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar, Request, Response, Router, get
from litestar.datastructures import CacheControlHeader, ResponseHeader
from litestar.exceptions import HTTPException, NotFoundException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.params import FromPath
from litestar.plugins.pydantic import PydanticInitPlugin
from litestar.response import File
from pydantic import BaseModel

from lethe_api.game.bundle import WEB
from lethe_api.http.guard import PUBLIC, Guard
from lethe_core.errors import BusyError, LetheError, NotFoundError
from lethe_core.scenarios.forms import explained

LARGEST_REQUEST_BYTES = 4_000_000

_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

_log = logging.getLogger(__name__)


class Problem(msgspec.Struct):
    """The body of every error."""

    status_code: int
    detail: str


def site(
    title: str,
    page: str,
    api: Router,
    guard: Guard,
    lifespan: Sequence[Callable[[Litestar], Any]] = (),
    page_paths: Sequence[str] = ("/",),
) -> Litestar:
    """An app that serves `page` at the root, the rest of `web/` under /web, and `api`."""
    files = {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.suffix in _MEDIA_TYPES}

    def served(name: str) -> File:
        if name not in files:
            raise NotFoundException
        return File(files[name], media_type=_MEDIA_TYPES[files[name].suffix], content_disposition_type="inline")

    @get(list(page_paths))
    async def root() -> File:
        return served(page)

    @get("/web/{name:path}")
    async def asset(name: FromPath[str]) -> File:
        return served(name.removeprefix("/"))

    return Litestar(
        [Router("/", route_handlers=[root, asset], opt={PUBLIC: True}, include_in_schema=False), api],
        middleware=[guard],
        cors_config=guard.cors,
        lifespan=lifespan,
        exception_handlers={Exception: _problem},
        plugins=[_Forms()],
        response_headers=[ResponseHeader(name=name, value=value) for name, value in _HEADERS.items()],
        cache_control=CacheControlHeader(no_cache=True),
        request_max_body_size=LARGEST_REQUEST_BYTES,
        openapi_config=OpenAPIConfig(
            title,
            version("lethe-village"),
            path="/api/openapi.json",  # Litestar answers for all under this path, and in HTML
            render_plugins=[JsonRenderPlugin(path="/")],
            use_handler_docstrings=True,
            operation_id_creator=lambda handler, *_: handler.handler_name,
        ),
        logging_config=None,
    )


class _Forms(PydanticInitPlugin):
    """The stock plugin puts its own decoder ahead of an app's, and would refuse a body in pydantic's words."""

    @classmethod
    def decoders(cls, validate_strict: bool = False) -> list[tuple[Callable[[Any], bool], Callable[[Any, Any], Any]]]:
        return [(lambda kind: isinstance(kind, type) and issubclass(kind, BaseModel), _read_form)]


def _read_form(form: type[BaseModel], data: Any) -> BaseModel:
    """A body is read as the same form is in a file, and refused in the same words."""
    with explained():
        return data if isinstance(data, form) else form.model_validate(data)


def _problem(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    headers = None
    if isinstance(error, LetheError):
        status = 404 if isinstance(error, NotFoundError) else 409 if isinstance(error, BusyError) else 400
        detail = str(error)
    elif isinstance(error, RequestEntityTooLarge):
        limit = request.route_handler.resolve_request_max_body_size() or 0
        status, detail = error.status_code, f"That is larger than the limit of {limit // 1_000_000} MB."
    elif isinstance(error, HTTPException):
        faults = error.extra if isinstance(error.extra, list) else []
        status, headers = error.status_code, error.headers
        detail = " ".join(map(_sentence, faults)) or error.detail
    elif isinstance(error, RecursionError | UnicodeDecodeError):
        status, detail = 400, "The request is nested too deeply, or is not UTF-8."
    else:
        _log.error("A request failed.", exc_info=error)
        status, detail = 500, "A fault in Lethe. The server's log has more."
    return Response(Problem(status, detail.encode(errors="replace").decode()), status_code=status, headers=headers)


def _sentence(fault: dict[str, Any]) -> str:
    key, message = fault.get("key"), fault.get("message")
    if message == "'data'":  # all that Litestar says of an empty body
        return "The request needs a JSON body."
    if str(message).startswith(("Expected `int`, got", "Expected `int | null`, got")):
        message = "should be a whole number"
    return f"{key}: {message}." if key else f"{message}."
