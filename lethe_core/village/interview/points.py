"""The points that an answer is made of. Each names a move, which a language pack has the words for."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.faith.state import Custom, Prophecy, Tenet
from lethe_core.village.intent.sequels import ACCUSED, CONVICTIONS
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.face import PUBLIC
from lethe_core.village.interview.question import Topic
from lethe_core.village.interview.search import Search
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.setting import Goal
from lethe_core.village.story import Story

MOST_RIVALS = 2
FIRST_HAND = frozenset({"seen", "recalled", "lived"})
"""What is only `recalled` feels witnessed, but is dim or has no date."""
_SOURCED = frozenset(f"basis.{how}" for how in (*FIRST_HAND, "heard", "rumoured", "voice", "taught", "reasoned"))
_UNWATCHED = frozenset({"die", "leave", "scarce"})
"""What one lives through, and does not see."""


class Point(Struct, frozen=True):
    move: str
    lead: Lead | None = None
    names: tuple[str, ...] = ()
    """People, causes or things."""
    place: str | None = None
    phrase: str | None = None
    """An activity, a time or a motive."""
    role: str | None = None
    """That of the first who is named, or else the villager's own."""
    relation: str | None = None
    """What the first who is named is to the second."""
    day: int | None = None
    goal: Goal | None = None
    whole: bool = False
    """Whether the story is told with its details."""
    incident: Story | None = None
    """One that is only named."""
    custom: Custom | None = None
    tenet: Tenet | None = None
    """The one part of the custom that is told."""
    prophecy: Prophecy | None = None
    false: bool = False
    """Whether they know it to be untrue, though it rests on no lie that they have made up."""


Points = list[Point]


class Asked(Struct, frozen=True):
    """A question with its pronouns settled, and what the villager finds on it."""

    witness: Witness
    search: Search
    topic: Topic
    case: Case
    last: Lead | None
    """What the last answer rested on, if the question goes on from there."""
    said: frozenset[Lead]
    told: Lead | None
    """The story that was told last."""
    story: Story | None = None
    """What the asker asserts."""

    @property
    def person(self) -> str | None:
        """Whom it is about, if that is someone else."""
        return next((name for name in self.topic.people if name != self.witness.name), None)

    @property
    def goes_beyond(self) -> bool:
        """Whether it starts from an incident that they know, and asks of something that no account of it has."""
        topic, leads = self.topic, self.case.leads
        return bool(leads) and not (topic.of_the_deed or topic.plain or any(topic.words & m.gloss.words for m in leads))

    @property
    def only_points_back(self) -> bool:
        """Whether, however it is put, it names nothing but the story just told and those who had a part in it."""
        topic, told = self.topic, self.told
        if told is None or told not in self.case.leads or not topic.definite or topic.words:
            return False
        has_part = not topic.personal or told.seen or told.mentions(self.witness.name)
        return has_part and all(map(told.mentions, topic.people))


def hedged(move: str, lead: Lead, *names: str, place: str | None = None, phrase: str | None = None) -> Point:
    return Point(f"{move}.{lead.certainty}", lead, names, place, phrase)


def basis(witness: Witness, lead: Lead, *, whole: bool = False) -> Point:
    """How they know, with what they know: "Marta told me that Silas killed Crane"."""
    if lead in witness.sequels:
        return sequel(witness, lead)
    source, teller = _source(witness, lead)
    if player := _first_said_by(witness, lead):
        return Point("basis.passed on" if teller else "basis.word", lead, (player, *teller), whole=whole)
    if teller and teller[0] in (lead.by, lead.doer) and witness.is_visitor(teller[0]) and not witness.wrongs_me(lead):
        is_denial = lead.story is not None and lead.story.frame is not None and lead.denied
        return Point("basis.talk" if is_denial else "basis.own word", lead, teller, whole=whole)
    if lead.by and not (witness.wrongs_me(lead) or lead.is_finding):
        source = "in person" if teller == (lead.by,) else "talk" if lead.by == witness.name else source
    return Point(f"{'slander' if witness.wrongs_me(lead) else 'basis'}.{source}", lead, teller, whole=whole)


def sequel(witness: Witness, lead: Lead) -> Point:
    """A clue, an alibi or a verdict, for no more than it is. They protest at one that points to them."""
    source, teller = _source(witness, lead)
    if witness.wrongs_me(lead) and lead.by != witness.name and not Case(witness, lead).within(witness.unspoken):
        how = "condemned" if lead.verb in CONVICTIONS else "charged" if lead.verb == ACCUSED else "implicated"
        return Point(f"sequel.{how}", lead, false=bool(Case(witness, lead).within(witness.hidden)))
    named = source == "heard" and teller[0] not in (lead.by, lead.doer) and lead.verb not in PUBLIC
    return Point("sequel.heard", lead, teller) if named and lead.doer != witness.name else Point("sequel.plain", lead)


def outcome(case: Case) -> Points:
    """Who was found guilty, which they may not hold with."""
    lead, verdict = case.conviction, case.verdict
    if lead is None:
        return []
    if lead.doer == case.witness.name or not verdict or verdict.doer == lead.doer:
        return [sequel(case.witness, lead)]
    return [Point("sequel.in my place" if verdict.doer == case.witness.name else "sequel.wrongly", lead)]


def is_first_hand(witness: Witness, lead: Lead) -> bool:
    return _source(witness, lead)[0] in FIRST_HAND


def source_alone(witness: Witness, lead: Lead) -> Point:
    source, teller = _source(witness, lead)
    if player := _first_said_by(witness, lead):
        return Point("source.passed on" if teller else "source.word", lead, (player, *teller))
    return Point(f"source.{source}", lead, teller)


def _first_said_by(witness: Witness, lead: Lead) -> str | None:
    """The player whose story it is, if it came by way of someone else."""
    memory = lead.memory
    if memory is None or memory.source != "heard" or witness.wrongs_me(lead) or memory.word_of == memory.teller:
        return None
    return memory.word_of


def statement(witness: Witness, lead: Lead, *, whole: bool = True) -> Points:
    """What they know, and then how: "Silas killed Crane. Marta told me"."""
    if witness.wrongs_me(lead) or lead in witness.sequels:
        return [basis(witness, lead)]
    return [replace(hedged("tell", lead), whole=whole), source_alone(witness, lead)]


def mention(witness: Witness, lead: Lead) -> Point:
    """One thing among several. What they have come to doubt is not passed on as if they held it."""
    if witness.wrongs_me(lead) or lead in witness.sequels:
        return basis(witness, lead)
    if lead.belief:
        return hedged("believe", lead)
    if doubts(witness, lead):
        source, teller = _source(witness, lead)
        how = "seen" if source in FIRST_HAND else "heard" if teller else "talk" if source == "talk" else "rumoured"
        how = "talk" if teller == (lead.by,) and not lead.is_anothers else how
        return Point(f"doubted.{how}", lead, teller)
    return basis(witness, lead)


def doubts(witness: Witness, lead: Lead) -> bool:
    """Whether the memory goes against whom they take to have done it."""
    if lead.is_lie or lead.indirect:
        return False
    if lead.denied:
        charges = (Case(witness, each) for each in witness.beliefs if each.doer == lead.doer and not each.denied)
        return any(c.verdict and c.verdict.doer == lead.doer and lead in (*c.leads, *c.alibis) for c in charges)
    return any(rival.doer == lead.doer for rival in Case(witness, lead).rivals)


def rival_accounts(case: Case, most: int = MOST_RIVALS) -> Points:
    convict = case.conviction and case.conviction.doer
    rivals = [lead for lead in case.rivals if lead.doer != convict][:most]
    points = [rival_account(case, lead) for lead in rivals]
    if len(points) > 1 and {point.move for point in points} in ({"rival.wondered"}, {"rival.open"}, {"rival.named"}):
        return [replace(points[0], names=tuple(point.names[0] for point in points))]
    if len(points) > 1 and points[0].move == points[1].move:
        return [points[0], replace(points[1], move="rival.also")]
    return points


def rival_account(case: Case, lead: Lead) -> Point:
    grounds, doer = case.grounds(lead), lead.doer or ""
    source, teller = _source(case.witness, grounds)
    if doer == case.witness.name:
        return Point("rival.me", grounds)
    if not case.verdict and grounds.memory and source not in FIRST_HAND:
        return Point("rival.named", grounds, (doer,))
    if grounds.indirect:
        return Point("rival.wondered", lead, (doer,))
    if lead.belief or source in FIRST_HAND:
        return Point("rival.wondered" if lead.belief else "rival.recalled", grounds, (doer,))
    if not (case.verdict and (case.verdict.belief or case.verdict.is_lie or case.verdict.seen)):
        return Point("rival.open", grounds, (doer,))
    return Point("rival.heard" if teller else "rival.rumoured", grounds, (doer, *teller))


def unheard_of(asked: Asked) -> Points:
    """They have nothing on it, and may not even know who is meant."""
    witness = asked.witness
    unknown = (name for name in asked.topic.people if name != witness.name and not witness.has_heard_of(name))
    name, victim = asked.topic.stranger or next(unknown, None), asked.topic.other
    if not name and victim in witness.village.villagers and _is_fatal(asked):
        return [Point("living.me" if victim == witness.name else "living.other", names=(victim,))]
    return [Point("unknown.person", names=(name,)) if name else Point("unknown.that")]


def _is_fatal(asked: Asked) -> bool:
    deeds = [asked.search.deeds.get(verb) for verb in asked.topic.verbs]
    return bool(deeds) and all(deed and (deed.about == "kill" or deed.name == "die") for deed in deeds)


def all_i_know(asked: Asked) -> Points:
    """The nearest that they have, unless they have said it already."""
    case = asked.case
    found = [lead for lead in case.accounts if lead.is_finding and asked.topic.of_the_finding]
    lead = next(iter((*found, *case.accounts)), None)
    if lead is None and case.verdict and case.verdict not in asked.said:
        return [mention(asked.witness, case.verdict)]
    return [Point("all I know", lead)] if lead and lead not in asked.said else []


def _source(witness: Witness, lead: Lead) -> tuple[str, tuple[str, ...]]:
    memory = lead.memory
    if memory is None:
        teacher = lead.belief and lead.belief.teacher
        if teacher and lead.claim and witness.shields_source(lead.doer, lead.claim.polarity):
            return "rumoured", ()
        return ("taught", (teacher,)) if teacher else ("reasoned", ())
    if memory.source == "heard" and memory.teller:
        return "heard", (memory.teller,)
    if memory.source == "voice":
        return "voice", ()
    if lead.indirect and memory.source == "seen":
        return ("lived" if lead.by == witness.name or lead.verb in PUBLIC else "talk"), ()
    if lead.is_talk:
        return "talk", ()
    if memory.source == "heard" or witness.wrongs_me(lead) or lead.is_anothers:
        return "rumoured", ()
    spoken = memory.story.frame is not None and memory.story.frame.stance in ("confesses", "proves")
    if witness.name in memory.story.people or memory.story.verb in _UNWATCHED or spoken or _is_bare_denial(lead):
        return "lived", ()
    return ("seen" if lead.certainty == "sure" and not memory.story.undated else "recalled"), ()


def _is_bare_denial(lead: Lead) -> bool:
    """Nobody sees a thing not being done."""
    return lead.denied and not lead.is_alibi


def _substance(point: Point) -> tuple[str, Lead | None, tuple[str, ...]]:
    """What two points that say one thing in other words have in common."""
    sort = point.move.partition(".")[0]
    if sort == "sequel" or point.move in ("who.me", "yes.me"):
        return ("sequel" if sort == "sequel" else "me"), point.lead, ()
    return ("who" if sort in ("who", "instead") else point.move), point.lead, point.names


def tidied(points: Points) -> Points:
    """One reply from several answers: a greeting that leads on is short, and no point or source is repeated."""
    unique: dict[tuple[str, Lead | None, tuple[str, ...]], Point] = {}
    for point in [point for point in points if point.move != "apology.needless"] or points:
        unique.setdefault(_substance(point), point)
    first, *rest = unique.values()
    reply = [Point("greeting") if first.move.startswith(("hello", "greet.")) and rest else first]
    for before, point in pairwise(unique.values()):
        sourced = point.move in _SOURCED
        same = sourced and (point.move, point.names) == (before.move, before.names)
        hearsay = point.move in ("basis.heard", "basis.rumoured")
        also = replace(point, move=f"{point.move} too") if hearsay else replace(point, move="also", names=())
        reply.append(also if same else point)
    return reply
