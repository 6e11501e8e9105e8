"""Who looks into a misdeed, and when they are done with it."""

from lethe_core.village.chance import Chance
from lethe_core.village.day import Day
from lethe_core.village.intent import sequels
from lethe_core.village.intent.events import Ending, InquiryBegan, InquiryEnded
from lethe_core.village.intent.state import Closed, Inquiry
from lethe_core.village.intent.weighing import weigh
from lethe_core.village.memory.matching import bearing_on, own_doing, same_incident
from lethe_core.village.people import goals
from lethe_core.village.people.personality import lean
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story


def take_up(day: Day) -> None:
    """Inquiries end and begin at dawn."""
    for villager in day.villagers():
        if villager.inquiry:
            _review(day, villager, villager.inquiry)
        if day.params.inquiry.enabled and _is_inquisitive(day, villager):
            _begin(day, villager)


def _is_inquisitive(day: Day, villager: Villager) -> bool:
    brooded = villager.thought and villager.thought.story
    wronged = brooded and brooded.about and brooded.other == villager.name
    duty = bool(villager.person.inquires or wronged or goals.with_aim(day, villager, "find out"))
    return duty and villager.sentence is None and is_keen(day, villager)


def is_keen(day: Day, villager: Villager) -> bool:
    return day.chance.happens(
        day.of(villager).inquiry.zeal * lean(villager.traits.conscientiousness), "zeal", villager.name
    )


def _begin(day: Day, villager: Villager) -> None:
    """A grave misdeed comes before any other, and a lesser case is dropped for it."""
    grave, current = day.params.reminders.grave, villager.inquiry
    if current and _is_grave(day, current.story, current.importance):
        return
    lately = day.tick - day.params.inquiry.cold_days / 2
    troubles = [
        memory
        for memory in villager.troubles()
        if memory.story.polarity == "affirm"
        and not (memory.lie or (memory.story.actor and memory.story.actor_kind == "ordinary"))
        and (memory.formed if memory.story.is_proof else memory.story.day) >= lately
        and (current is None or _is_grave(day, memory.story, memory.importance))
        and _is_their_business(day, villager, memory)
    ]
    troubles.sort(key=lambda m: (m.importance < grave, m.story.indirect, m.story.undated, -m.importance))
    for memory in troubles:
        incident = sequels.incident_in(day, memory.story)
        if not incident or (current and same_incident(day.village, current.story, incident, exact=True)):
            continue
        if _is_open(day, villager, memory, incident):
            if current:
                _end(day, villager, current, "dropped")
            key = day.id("q", villager.name, sequels.key_of(incident))
            inquiry = Inquiry(id=key, story=incident, importance=memory.importance, since=day.tick)
            causes = (memory.version,)
            day.log(InquiryBegan(id=key, tick=day.tick, causes=causes, villager=villager.name, inquiry=inquiry))
            return


def _is_grave(day: Day, story: Story, importance: float) -> bool:
    return sequels.gravity_of(day, story, importance) >= day.params.reminders.grave


def _is_their_business(day: Day, villager: Villager, memory: Memory) -> bool:
    """An office obliges, as does a goal that names the very incident. Otherwise a lesser misdeed is often let go."""
    params, story = day.of(villager).inquiry, memory.story
    goal = goals.with_aim(day, villager, "find out", about=story)
    gravity = sequels.gravity_of(day, story, memory.importance)
    if goal and goal.story:
        return True
    if gravity < params.gravity or not (goal or villager.person.inquires or story.other == villager.name):
        return False
    obliged = villager.person.inquires or gravity >= day.params.reminders.grave
    return obliged or Chance(day.village.setup.seed, story.day).happens(params.initiative, "take up", villager.name)


def _is_open(day: Day, villager: Villager, memory: Memory, incident: Story) -> bool:
    """What has been judged or given up is opened again only by a new proof against someone else."""
    closed = [each for each in villager.closed if same_incident(day.village, each.story, incident, exact=True)]
    if closed and not memory.story.is_proof:
        return False
    known = bearing_on(day.village, villager, incident)
    if any(own_doing(villager, each) for each in known):
        return False
    closed += [Closed(m.story, m.formed, m.story.actor) for m in known if m.story.verb in sequels.CONVICTIONS]
    if any(not memory.story.is_proof or memory.formed < c.day or memory.story.actor == c.convicted for c in closed):
        return False
    return not weigh(day, villager, incident).natural


def _review(day: Day, villager: Villager, inquiry: Inquiry) -> None:
    known = bearing_on(day.village, villager, inquiry.story)
    verdict = next((m for m in known if m.story.verb in sequels.CONVICTIONS and m.formed >= inquiry.since), None)
    if verdict:
        _end(day, villager, inquiry, "verdict", verdict)
    elif day.tick - inquiry.since >= day.params.inquiry.cold_days or not known:
        _end(day, villager, inquiry, "cold")
    elif villager.sentence or not day.params.inquiry.enabled or any(own_doing(villager, m) for m in known):
        _end(day, villager, inquiry, "dropped")


def _end(day: Day, villager: Villager, inquiry: Inquiry, why: Ending, verdict: Memory | None = None) -> None:
    day.log(
        InquiryEnded(
            id=day.id("e", "closed", inquiry.id),
            tick=day.tick,
            causes=(inquiry.id, verdict.version) if verdict else (inquiry.id,),
            villager=villager.name,
            closed=Closed(inquiry.story, day.tick, verdict.story.actor if verdict else None),
            why=why,
        )
    )
