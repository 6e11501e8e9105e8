"""The narration of rites, tenets, schisms and prophecies."""

from collections.abc import Iterable, Sequence

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.language.text import capital
from lethe_core.village.events import Event
from lethe_core.village.faith import events as e
from lethe_core.village.faith.state import Custom
from lethe_projections.views.prose import Prose, Words

OBSERVANCES = (
    *(e.RiteFounded, e.BrokeAway, e.ProphetRose, e.Prophesied, e.ProphecyReckoned),
    *(e.SectNamed, e.SectReformed, e.FoundersOutlived, e.SectEnded),
)
"""Those that are news."""

Start = e.RiteFounded | e.BrokeAway


def first_custom(start: Start) -> Custom:
    return start.practice.custom if isinstance(start, e.RiteFounded) else start.custom


def name_of(start: Start, branch: Branch) -> str:
    """Of those who keep the rite that began so, for mid-sentence. No earlier rite has had it, and it never changes."""
    speech = branch.speech
    names: dict[str, str] = branch.notes.get((name_of, speech)) or {}
    if start.id not in names:
        names = dict(names)
        starts: list[Start] = landmarks(branch, start.tick, e.RiteFounded, e.BrokeAway)
        for each in starts[len(names) :]:
            breakaway = isinstance(each, e.BrokeAway)
            for name in speech.faith.sect_names(
                first_custom(each), each.villager, each.id, each.tick, breakaway=breakaway
            ):
                if name not in names.values():
                    break
            names[each.id] = name
        branch.notes.put((name_of, speech), names, len(names) // 8)
    return names[start.id]


def of_faith(event: Event, branch: Branch, say: Prose) -> Words | None:
    if not isinstance(event, e.Observance):
        return None
    say = Prose(say.speech, "sects")

    def named(rite: str) -> str:
        start = branch.event(rite, event.tick)
        assert isinstance(start, Start)
        return name_of(start, branch)

    if words := _of_prophecy(event, say):
        return words
    match event:
        case e.RiteFounded():
            return founding(event, named(event.id), say, "founded"), None
        case e.BrokeAway():
            slots = breach(event, say) | say.names(event.followers)
            return capital(say("broke away", parent=named(event.parent), **slots)), None
        case e.UnionUrged():
            sect, other = named(event.rite), named(event.overture.rite)
            return say("union", name=event.villager, envoy=event.overture.envoy, sect=sect, other=other), None
        case e.SectNamed() if event.sect.parent:
            names = say.names(event.sect.keepers)
            return say("named", "schism", sect=named(event.rite), parent=named(event.sect.parent), **names), None
        case e.SectEnded() if event.into:
            return capital(say("ended", "merged", sect=named(event.rite), other=named(event.into))), None
    sect = named(event.rite)
    return capital(_of_a_keeper(event, sect, say) or _of_a_sect(event, sect, say)), None


def founding(event: e.RiteFounded, sect: str, say: Prose, *path: str) -> str:
    faith, custom = say.speech.faith, event.practice.custom
    slots = {"creed": faith.tenet(custom, "reason"), "rite": faith.rite(custom), "sect": sect}
    text = say(*path, name=event.villager, companion=event.companion, **slots)
    return f"{text} {say('taboo', it=faith.tenet(custom, 'taboo'))}" if custom.taboo else text


def breach(event: e.BrokeAway, say: Prose) -> dict[str, str | int]:
    """The slots for who fell out with whom, and over what."""
    say = Prose(say.speech, "sects")

    def held(custom: Custom) -> str:
        """Nobody keeps two taboos, which is what makes any two conflict."""
        if event.tenet == "taboo" and custom.taboo and event.custom.taboo and event.rival.taboo:
            return say("only taboo", target=say.name(custom.taboo.target))
        return say.speech.faith.tenet(custom, event.tenet)

    over = "blame" if event.tenet == "reason" and event.custom.reason and event.rival.reason else event.tenet
    sides = {"ours": held(event.custom), "theirs": held(event.rival), "over": say("disputes", over)}
    return {"name": event.villager, "leader": event.leader, **sides}


def reform(event: e.SectReformed, sect: str, say: Prose) -> str:
    """By the weightiest of the tenets that changed."""
    tenet, *_ = event.custom.differences(event.prior)
    how = "tenet" if tenet != "reason" else "reason" if event.custom.reason else "forgotten"
    return capital(say("reformed", how, sect=sect, it=say.speech.faith.tenet(event.custom, tenet)))


def in_one_sentence(clauses: Iterable[str]) -> str:
    joined = "; ".join(clauses)
    return joined and f"{capital(joined)}."


def _of_a_keeper(event: e.Observance, sect: str, say: Prose) -> str | None:
    match event:
        case e.RiteTakenUp():
            return say("taken up", event.how, name=event.villager, teacher=event.practice.teacher or "", sect=sect)
        case e.RiteKept():
            others = [name for name in event.zeals if name != event.villager]
            return say("kept", "together" if others else "alone", name=event.villager, sect=sect, **say.names(others))
        case e.RiteDropped():
            return say("dropped", name=event.villager, sect=sect)
        case e.TenetsChanged():
            held = say.speech.faith.tenet(event.custom, event.tenets[0])
            return say("changed", event.why, name=event.villager, teacher=event.teacher or "", it=held)
        case e.ProphetRose():
            return say("prophet", name=event.villager, sect=sect)
    return None


def _of_a_sect(event: e.Observance, sect: str, say: Prose) -> str:
    match event:
        case e.SectNamed():
            return say("named", "sect", sect=sect, **say.names(event.sect.keepers))
        case e.SectShifted():
            moves = {"joined": event.joined, "left": tuple(event.left)}
            return in_one_sentence(
                say("shifted", way, sect=sect, **say.names(who)) for way, who in moves.items() if who
            )
        case e.SectReformed():
            return reform(event, sect, say)
        case e.FoundersOutlived():
            return say("outlived", sect=sect, count=len(event.keepers))
    return say("ended", "died", sect=sect)


def _of_prophecy(event: e.Observance, say: Prose) -> Words | None:
    match event:
        case e.Prophesied():
            return say("prophesied", name=event.villager), say.speech.faith.prophecy(event.prophecy)
        case e.ProphecyMet():
            how = "broken" if event.prophecy.foretold == "peace" else "fulfilled"
            return say("met", how, name=event.prophecy.prophet), say.speech.story(event.story)
        case e.ProphecyReckoned():
            groups: dict[str, Sequence[str]] = {
                "convinced" if event.fulfilled else "deceived": event.convinced,
                "hardened": event.hardened,
                "unaware" if event.fulfilled else "disillusioned": event.disillusioned,
            }
            verdict = say("reckoned", "fulfilled" if event.fulfilled else "failed", name=event.prophecy.prophet)
            after = in_one_sentence(say("outcome", way, **say.names(who, 4)) for way, who in groups.items() if who)
            return f"{verdict} {after}".rstrip(), None
    return None
