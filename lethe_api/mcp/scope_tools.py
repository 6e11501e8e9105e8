"""The tools that list scopes and tags, and move memories. Their docstrings are what a model reads."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from lethe_api.assistant import views
from lethe_api.mcp.toolbox import READS, SETS, Labels, Toolbox

if TYPE_CHECKING:
    from lethe_api.assistant.memory import AssistantMemory


def add_scope_tools(box: Toolbox, memory: Callable[[], "AssistantMemory"]) -> None:
    @box.tool("List scopes", READS)
    def list_scopes() -> views.Scopes:
        """The current project's scope, and how many memories each scope has. "" is those seen in every scope."""
        return memory().list_scopes()

    @box.tool("List tags", READS)
    def list_tags(
        scope: Annotated[str | None, Field(description='Another project, or "*" for all.')] = None,
    ) -> views.Tags:
        """The tags in use, with how many memories have each."""
        return memory().list_tags(scope=scope)

    @box.tool("Move memories to another scope", SETS)
    def move(
        to: Annotated[str, Field(description='A scope, or "" to be seen in every one.')],
        ids: Labels | None = None,
        tag: Annotated[str | None, Field(description="All with this tag, in from_scope or the current one.")] = None,
        from_scope: Annotated[str | None, Field(description="Alone, it moves the whole of this scope.")] = None,
    ) -> views.Move:
        """Move memories to another project, with their links and history. Duplicates there are merged."""
        return memory().move(to, ids=ids or (), tag=tag, from_scope=from_scope)
