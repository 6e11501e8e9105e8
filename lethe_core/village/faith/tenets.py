"""Each keeper holds their own version of a rite, which changes as it is passed on and as it is recalled.

Where nothing is written down, a tradition is remade by those who keep it, unawares (Barth 1987). Keeping it together
pulls the versions back toward the leader's, errors and all.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from lethe_core.village.culture import belief as beliefs
from lethe_core.village.culture.explanation import is_gone
from lethe_core.village.day import Day
from lethe_core.village.events import Distorted, Reason
from lethe_core.village.faith import customs, practice
from lethe_core.village.faith.events import Drift, RiteTakenUp, TenetsChanged
from lethe_core.village.faith.practice import Gathering, faith_in
from lethe_core.village.faith.state import RITE, TENETS, Custom, Tenet
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.social import ties
from lethe_core.village.state import Villager
from lethe_core.village.story import Claim, Root

FORMS: tuple[Tenet, ...] = tuple(each for each in TENETS if each != "reason")


def can_drift(day: Day, keeper: Villager) -> bool:
    return day.params.tenets.enabled and profile_of(day.of(keeper)).fades


def garble(day: Day, teacher: Villager, pupil: Villager, cause: str) -> None:
    """A pupil may get one tenet wrong, and may never be told the reason by someone who does not believe it."""
    if not can_drift(day, pupil):
        return
    params, custom = day.of(pupil).tenets, practice.of(pupil).custom
    unexplained = not (faith_in(day, teacher, custom) or faith_in(day, pupil, custom))
    if unexplained and day.chance.happens(params.forgetting, "no reason", cause):
        change(day, pupil, replace(custom, reason=None), "forgotten", cause)
    elif day.chance.happens(params.drift, "garble", cause):
        tenet = day.chance.pick(FORMS, "which tenet", cause)
        change(day, pupil, customs.varied(day, pupil, custom, tenet, cause), "misremembered", cause)


def misremember(day: Day) -> None:
    """A keeper whose memory of the rite has moved to another place or hour keeps it there and then."""
    for event in day.logged(Distorted):
        story, villager = event.story, day.village.villagers.get(event.villager)
        if story.deed != RITE or not (villager and villager.practice and can_drift(day, villager)):
            continue
        custom = villager.practice.custom
        if (story.verb, story.thing) == (custom.act, custom.figure):
            moved = {
                part: now for part in ("place", "when") if part in event.replaced and (now := getattr(story, part))
            }
            change(day, villager, replace(custom, **moved), "misremembered", event.id)


def rethink(day: Day, gatherings: Sequence[Gathering]) -> None:
    """Someone at a gathering may find a new reason for a rite whose own has gone stale, or lose hold of that."""
    for gathering in gatherings:
        if gathering.others and day.chance.happens(day.of(gathering.leader).tenets.rethinking, "rethink", gathering.id):
            thinkers = (gathering.leader, day.chance.pick(gathering.others, "thinker", gathering.id))
            thinker = day.chance.pick(thinkers, "who rethinks", gathering.id)
            if not can_drift(day, thinker):
                continue
            params, custom = day.of(thinker).tenets, practice.of(thinker).custom
            if faith_in(day, thinker, custom) or not day.chance.happens(params.forgetting, "lose", gathering.id):
                find_reason(day, thinker, "reasoned", gathering.id)
            else:
                change(day, thinker, replace(custom, reason=None), "forgotten", gathering.id)


def find_reason(day: Day, keeper: Villager, why: Drift, cause: str) -> bool:
    """A culprit who is long gone becomes a shade or an odd sight. A reason not believed gives way to one that is."""
    own = practice.of(keeper)
    old, held = own.custom.reason, faith_in(day, keeper, own.custom)
    omens = [omen for memory in keeper.knowledge() if (omen := memory.story.omen)]
    if old and old.polarity == "affirm" and is_gone(day, old) and not old.of_character:
        power = day.chance.pick([day.setting.shade.replace("{person}", old.cause), *omens[:1]], "power", cause)
        return _conceive(day, keeper, Claim(old.matter, power, "unseen", "affirm"), "culprit gone", why, cause)
    if old and held and old.kind == "ordinary":
        haunting = day.setting.haunting.replace("{place}", own.custom.place)
        power = day.chance.pick([*omens[:1], haunting], "power", cause)
        return _conceive(day, keeper, Claim(old.matter, power, "unseen", "affirm"), "own idea", why, cause)
    others = [
        belief
        for belief in keeper.beliefs.values()
        if belief.claim.polarity == "affirm" and belief.claim.cause != keeper.name and not keeper.secrecy_of(belief)
        if belief.confidence >= day.of(keeper).rites.conviction
    ]
    if held or not others:
        return False
    belief = max(others, key=lambda each: (each.claim.supernatural, beliefs.hold(each)))
    custom = replace(own.custom, legend=customs.legend_of(keeper, belief))
    return bool(change(day, keeper, customs.reasoned(day, custom, belief.claim, cause), why, cause, root=belief.root))


def _conceive(day: Day, keeper: Villager, claim: Claim, reason: Reason, why: Drift, cause: str) -> bool:
    own = practice.of(keeper)
    root = Root("rewrite", _id(day, keeper, why, cause), own.root.god)
    event = change(day, keeper, customs.reasoned(day, own.custom, claim, cause), why, cause, root=root)
    if event and day.of(keeper).belief.enabled:
        weight, gravity = day.of(keeper).prophecy.shock, day.params.reminders.grave
        beliefs.confirm(day, keeper, beliefs.Evidence(claim, weight, (event,), root, reason, gravity, None), "", None)
    return bool(event)


def conform(day: Day, gatherings: Sequence[Gathering]) -> None:
    for gathering in gatherings:
        for keeper in gathering.others:
            if not practice.are_estranged(practice.of(gathering.leader), practice.of(keeper)):
                correct(day, gathering.leader, keeper, gathering.id)


def correct(day: Day, teacher: Villager, pupil: Villager, cause: str) -> None:
    """Nobody is talked out of a reason that they believe, but by someone who believes their own."""
    ours, theirs = practice.of(teacher), practice.of(pupil)
    custom, root = ours.custom, ours.root
    contested = custom.reason != theirs.custom.reason and faith_in(day, pupil, theirs.custom)
    if contested and not faith_in(day, teacher, custom):
        return
    if (ours.rite == theirs.rite and not custom.differences(theirs.custom)) or practice.is_against(day, pupil, custom):
        return
    trust = ties.tie(day, pupil, teacher.name).trust
    if theirs.prophet or not day.chance.happens(day.of(pupil).tenets.conformity * trust, "conform", cause, pupil.name):
        return
    if ours.rite == theirs.rite:
        change(day, pupil, custom, "corrected", cause, teacher=teacher.name, root=root)
    else:
        join(day, pupil, ours.rite, custom, root, teacher.name, cause)


def join(day: Day, keeper: Villager, rite: str, custom: Custom, root: Root, teacher: str, cause: str) -> None:
    """The keeper goes over to a like rite, with their zeal and without their quarrels."""
    joined = replace(practice.of(keeper), rite=rite, root=root, custom=custom, since=day.tick, teacher=teacher)
    joined = replace(joined, leads=False, rival=None, apart=(), overture=None)
    event = day.id("e", "rite joined", keeper.name, cause)
    day.log(
        RiteTakenUp(
            id=event, tick=day.tick, causes=(cause,), rite=rite, villager=keeper.name, practice=joined, how="joined"
        )
    )


def change(
    day: Day,
    keeper: Villager,
    custom: Custom,
    why: Drift,
    cause: str,
    *,
    teacher: str | None = None,
    root: Root | None = None,
) -> str | None:
    """Return the id of the event, or None if nothing differs."""
    own = practice.of(keeper)
    differences = tuple(own.custom.differences(custom))
    if not differences or practice.is_against(day, keeper, custom):
        return None
    event = TenetsChanged(
        id=_id(day, keeper, why, cause),
        tick=day.tick,
        causes=(cause,),
        rite=own.rite,
        villager=keeper.name,
        custom=custom,
        tenets=differences,
        why=why,
        teacher=teacher,
        root=root if "reason" in differences else None,
    )
    day.log(event)
    return event.id


def _id(day: Day, keeper: Villager, why: Drift, cause: str) -> str:
    return day.id("e", "tenets", keeper.name, why, cause)
