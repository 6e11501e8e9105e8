"""The dashboard's routes. Looking here never reinforces a memory."""

from typing import Annotated, Any

from anyio import to_thread
from litestar import Litestar, Request, Router, get, post
from litestar.di import NamedDependency, Provide
from litestar.params import FromQuery, QueryParameter
from msgspec import Struct

from lethe_api.assistant import importing, views
from lethe_api.assistant.archive import Archive
from lethe_api.assistant.browsing import Order, Shelf
from lethe_api.assistant.memory import AssistantMemory
from lethe_api.assistant.months import zone_named
from lethe_api.assistant.settling import Keep
from lethe_api.http.guard import Guard
from lethe_api.http.site import site

Memory = NamedDependency[AssistantMemory]
Scope = Annotated[str, QueryParameter(name="scope")]
"""Litestar keeps an argument called `scope` for its own."""


class Edit(Struct, forbid_unknown_fields=True):
    name: str | None = None
    summary: str | None = None
    body: str | None = None
    tags: list[str] | None = None
    happened: str | None = None


class Moving(Struct, forbid_unknown_fields=True, rename={"from_scope": "from"}):
    to: str
    id: str = ""
    tag: str | None = None
    from_scope: str | None = None


class Tagged(Struct, forbid_unknown_fields=True):
    tags: list[str]
    hard: bool = False
    keep_pinned: bool = False
    confirm: str | None = None


class Imported(Struct):
    imported: int


@get("/stats", sync_to_thread=True)
def stats(memory: Memory) -> views.Stats:
    return memory.stats()


@get("/memories", sync_to_thread=True)
def memories(
    memory: Memory,
    q: FromQuery[str] = "",
    shelf: FromQuery[Shelf] = "kept",
    order: FromQuery[Order] = "newest",
    kind: FromQuery[str | None] = None,
    within: Scope = "*",
    tag: FromQuery[str | None] = None,
    since: FromQuery[str | None] = None,
    until: FromQuery[str | None] = None,
    month: FromQuery[str | None] = None,
    zone: FromQuery[str] = "UTC",
    offset: Annotated[int, QueryParameter(ge=0, le=2**31)] = 0,
    limit: FromQuery[int] = 50,
) -> views.Listing:
    return memory.browse(
        q,
        shelf=shelf,
        order=order,
        kind=kind,
        scope=within,
        tag=tag,
        since=since,
        until=until,
        month=month,
        zone=zone_named(zone),
        offset=offset,
        limit=limit,
    )


@get("/months", sync_to_thread=True)
def months(memory: Memory, zone: FromQuery[str] = "UTC") -> list[views.Month]:
    """`zone` is a time zone's name, such as Europe/Oslo."""
    return memory.months(zone=zone_named(zone))


@get("/graph", sync_to_thread=True)
def graph(memory: Memory, id: FromQuery[str | None] = None, depth: FromQuery[int] = 1) -> views.Context:
    """One memory in full with its neighbours, or else an overview."""
    return memory.get_context(id, depth=depth, scope="*") if id else memory.overview()


@get("/history", sync_to_thread=True)
def history(memory: Memory, id: FromQuery[str]) -> views.History:
    return memory.history(id)


@post("/update", status_code=200, sync_to_thread=True)
def update(memory: Memory, id: FromQuery[str], data: Edit) -> views.Revision:
    return memory.update(
        id, name=data.name, summary=data.summary, body=data.body, tags=data.tags, happened=data.happened
    )


@post("/pin", status_code=200, sync_to_thread=True)
def pin(memory: Memory, id: FromQuery[str]) -> views.Pin:
    return memory.pin(id)


@post("/unpin", status_code=200, sync_to_thread=True)
def unpin(memory: Memory, id: FromQuery[str]) -> views.Pin:
    return memory.unpin(id)


@post("/forget", status_code=200, sync_to_thread=True)
def forget(memory: Memory, id: FromQuery[str], hard: FromQuery[bool] = False) -> views.Outcome:
    return memory.forget(id, hard=hard)


@post("/forget-tagged", status_code=200, sync_to_thread=True)
def forget_tagged(memory: Memory, data: Tagged) -> views.Sweep:
    """In every scope. It is a preview, unless `confirm` is that of one."""
    return memory.forget_tagged(
        data.tags, scope="*", hard=data.hard, keep_pinned=data.keep_pinned, confirm=data.confirm, limit=200
    )


@post("/restore", status_code=200, sync_to_thread=True)
def restore(memory: Memory, id: FromQuery[str]) -> views.Outcome:
    return memory.restore(id)


@get("/conflicts", sync_to_thread=True)
def conflicts(memory: Memory, within: Scope = "*", limit: FromQuery[int] = 20) -> views.Conflicts:
    return memory.conflicts(scope=within, limit=limit)


@post("/settle", status_code=200, sync_to_thread=True)
def settle(memory: Memory, older: FromQuery[str], newer: FromQuery[str], keep: FromQuery[Keep]) -> views.Settlement:
    return memory.settle(older, newer, keep)


@get("/scopes", sync_to_thread=True)
def scopes(memory: Memory) -> views.Scopes:
    return memory.list_scopes()


@get("/tags", sync_to_thread=True)
def tags(memory: Memory, within: Scope = "*") -> views.Tags:
    return memory.list_tags(scope=within)


@post("/move", status_code=200, sync_to_thread=True)
def move(memory: Memory, data: Moving) -> views.Move:
    return memory.move(data.to, ids=data.id, tag=data.tag, from_scope=data.from_scope)


@get("/export", sync_to_thread=True)
def export(memory: Memory) -> Archive:
    return memory.export()


@get("/markdown", media_type="text/markdown", sync_to_thread=True)
def markdown(memory: Memory, zone: FromQuery[str] = "UTC") -> str:
    return memory.export_markdown(zone=zone_named(zone))


@post("/import", status_code=200, request_max_body_size=importing.MOST_BYTES)
async def import_(memory: Memory, request: Request[Any, Any, Any]) -> Imported:
    """The body is an export, or the reference server's JSONL."""
    importing.refuse_too_large(request.content_length or 0)
    return Imported(await to_thread.run_sync(memory.import_, await request.body()))


def dashboard_app(memory: AssistantMemory, token: str) -> Litestar:
    memory = memory.unconfined()  # one page serves every project, whichever server happens to host it
    routes = [stats, memories, months, graph, history, update, pin, unpin, forget, restore, export, import_]
    routes += [conflicts, settle, forget_tagged, markdown]
    routes += [scopes, tags, move]
    api = Router("/api", route_handlers=routes, dependencies={"memory": Provide(lambda: memory, sync_to_thread=False)})
    return site("Lethe memory", "dashboard.html", api, Guard(token, any_host=False))
