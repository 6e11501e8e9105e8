"""What one villager is up to: their goals, secrets, lies and rite, and their part in the village's justice."""

from lethe_core.history.branch import Branch
from lethe_core.history.registers import Register
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_memory
from lethe_core.village.day import Moment
from lethe_core.village.faith.practice import faith_in
from lethe_core.village.intent.events import Lied
from lethe_core.village.intent.state import Penalty, Reticence
from lethe_core.village.setting import Aim
from lethe_core.village.social import secrets
from lethe_core.village.state import Village, Villager
from lethe_projections.analytics.allegiance import secrets_of
from lethe_projections.views.facts import Facts
from lethe_projections.views.faith import Start, name_of
from lethe_projections.views.lies import LieView, lie_views
from lethe_projections.views.memory import as_of_today
from lethe_projections.views.view import View

MOST_LIES = 20


class GoalView(View, frozen=True, kw_only=True):
    text: str
    aim: Aim | None
    """None if it only draws them to a place, and makes a matter memorable."""
    person: str | None
    about: str | None


class SecretView(View, frozen=True, kw_only=True):
    memory: str
    text: str
    why: Reticence
    person: str | None
    """Who is being shielded, or is feared."""
    trust: float
    """What it takes to be told."""
    kept_from: tuple[str, ...]
    would_tell: tuple[str, ...]
    """These two are of their neighbours and acquaintances."""


class InquiryView(View, frozen=True, kw_only=True):
    id: str
    title: str
    since: int
    asked: tuple[str, ...]
    searches: int
    cleared: tuple[str, ...]


class SentenceView(View, frozen=True, kw_only=True):
    verdict: str
    penalty: Penalty
    title: str
    since: int
    until: int


class RiteView(View, frozen=True, kw_only=True):
    id: str
    """That of its sect, if it has one."""
    name: str
    """Of those who keep it."""
    text: str
    """Their own version."""
    since: int
    teacher: str | None
    believes: bool
    """Whether they hold the reason for it."""
    prophet: bool
    prophecy: str | None
    """What they are waiting for."""


def rite_view(branch: Branch, now: Moment, villager: Villager) -> RiteView | None:
    if not (practice := villager.practice):
        return None
    speech, start = branch.speech, branch.event(practice.rite, now.tick)
    assert isinstance(start, Start)
    return RiteView(
        id=practice.rite,
        name=name_of(start, branch),
        text=speech.faith.rite(practice.custom),
        since=practice.since,
        teacher=practice.teacher,
        believes=faith_in(now, villager, practice.custom) is not None,
        prophet=practice.prophet,
        prophecy=speech.faith.prophecy(practice.prophecy) if practice.prophecy else None,
    )


def goal_views(villager: Villager, speech: Speech) -> tuple[GoalView, ...]:
    views = []
    for goal in villager.goals:
        told = goal.story and (speech.story if goal.aim == "spread" else speech.title)(goal.story)
        about = told or (goal.matter and speech.name(goal.matter))
        views.append(GoalView(text=speech.goal(goal), aim=goal.aim, person=goal.person, about=about))
    return tuple(views)


def secret_views(now: Moment, villager: Villager, speech: Speech) -> tuple[SecretView, ...]:
    """The most closely kept first."""
    listeners = [
        secrets.listener(now, villager, other)
        for name, other in sorted(now.village.villagers.items())
        if other is not villager
        and (name in villager.ties or other.person.neighbourhood == villager.person.neighbourhood)
    ]
    views = []
    for memory, secret in secrets_of(now, villager):
        kept = {who.name or "": secrets.kept(now, villager, memory, who) is not None for who in listeners}
        view = SecretView(
            memory=memory.id,
            text=voiced_memory(as_of_today(now, villager, memory), speech).text,
            why=secret.why,
            person=secret.person,
            trust=round(secret.trust, 3),
            kept_from=tuple(name for name in kept if kept[name]),
            would_tell=tuple(name for name in kept if not kept[name]),
        )
        views.append(view)
    return tuple(sorted(views, key=lambda view: (-view.trust, view.memory)))


_LIES = Register((Lied,), lambda lie: lie.villager)


def lies_by(branch: Branch, village: Village, villager: Villager) -> tuple[LieView, ...]:
    """The latest, newest first."""
    if not village.counts.lies:
        return ()
    lies = _LIES.at(branch, village.tick).under(villager.name, since=villager.arrived)[-MOST_LIES:]
    return lie_views(branch, village, lies, Facts(branch, village, [lie.story for lie in lies]))[::-1]


def inquiry_view(villager: Villager, speech: Speech) -> InquiryView | None:
    if not (inquiry := villager.inquiry):
        return None
    return InquiryView(
        id=inquiry.id,
        title=speech.title(inquiry.story),
        since=inquiry.since,
        asked=tuple(dict.fromkeys(inquiry.asked)),
        searches=inquiry.searches,
        cleared=inquiry.cleared,
    )


def sentence_view(villager: Villager, speech: Speech) -> SentenceView | None:
    if not (sentence := villager.sentence):
        return None
    title, since, until = speech.title(sentence.story), sentence.since, sentence.until
    return SentenceView(verdict=sentence.verdict, penalty=sentence.penalty, title=title, since=since, until=until)
