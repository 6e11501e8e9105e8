"""Doctrines, living and dead, with who came to each and how."""

from collections.abc import Sequence

from msgspec.structs import astuple

from lethe_core.history.branch import Branch
from lethe_core.history.registers import Register, landmarks
from lethe_core.village.events import DoctrineDied, DoctrineNamed, DoctrineShifted, Event
from lethe_core.village.state import Adherent
from lethe_core.village.story import Claim
from lethe_projections.views.named import RootView
from lethe_projections.views.view import View


class DoctrineView(View, frozen=True, kw_only=True):
    id: str
    name: str
    text: str
    tenets: tuple[str, ...]
    claim: Claim
    supernatural: bool
    root: RootView
    mind: str
    named: int
    died: int | None
    founders: tuple[str, ...]
    adherents: tuple[str, ...]
    reached_alone: tuple[str, ...]
    """Everyone who ever adhered having come to it from their own memories."""
    converted: dict[str, str]
    """Everyone else who ever adhered, and who talked them into it."""
    following: tuple[tuple[int, int], ...]
    """The number of adherents on each tick on which it changed."""


_FORTUNES: Register[DoctrineShifted | DoctrineDied] = Register(
    (DoctrineShifted, DoctrineDied), lambda event: event.doctrine
)


def doctrine_views(branch: Branch, tick: int) -> tuple[DoctrineView, ...]:
    speech, fortunes = branch.speech, _FORTUNES.at(branch, tick)

    def view(naming: DoctrineNamed) -> DoctrineView:
        later = fortunes.under(naming.id)
        return branch.notes.latest(
            (DoctrineView, naming.id, speech), len(later), lambda: _view(branch.said(naming), later), len(later) // 8
        )

    return tuple(map(view, landmarks(branch, tick, DoctrineNamed)))


def _view(naming: DoctrineNamed, later: Sequence[Event]) -> DoctrineView:
    doctrine = naming.doctrine
    ever: dict[str, Adherent] = {each.name: each for each in doctrine.founders}
    now = set(ever)
    following = [(naming.tick, len(now))]
    for event in later:
        if isinstance(event, DoctrineShifted):
            now.difference_update(event.left)
            for adherent in event.joined:
                ever.setdefault(adherent.name, adherent)
                now.add(adherent.name)
            following.append((event.tick, len(now)))
    return DoctrineView(
        id=doctrine.id,
        name=doctrine.name,
        text=doctrine.text,
        tenets=doctrine.tenets,
        claim=doctrine.claim,
        supernatural=doctrine.claim.supernatural,
        root=RootView(*astuple(doctrine.root)),
        mind=naming.mind,
        named=doctrine.named,
        died=later[-1].tick if later and isinstance(later[-1], DoctrineDied) else None,
        founders=tuple(each.name for each in doctrine.founders),
        adherents=tuple(sorted(now)),
        reached_alone=tuple(name for name, each in ever.items() if each.teacher is None),
        converted={name: each.teacher for name, each in ever.items() if each.teacher},
        following=tuple(following),
    )
