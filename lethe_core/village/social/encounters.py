"""Meetings, moves and words that are decided from outside. What comes of them is still the villagers' own doing."""

from itertools import combinations

from lethe_core.village.day import Day
from lethe_core.village.intent import legwork
from lethe_core.village.interventions import Ask, Meet, Move, Played, Say
from lethe_core.village.people import plans
from lethe_core.village.social import askings, conversation, sayings
from lethe_core.village.social.audience import reached


def play(day: Day, event: str, act: Played) -> None:
    with day.on_occasion(event):
        match act:
            case Meet():
                _meet(day, event, act)
            case Move():
                _move(day, event, act)
            case Say():
                sayings.hear(day, event, act)
            case Ask():
                askings.remember_asking(day, event, act)


def _meet(day: Day, event: str, act: Meet) -> None:
    people = [day.village.villagers[name] for name in act.people if name in day.village.villagers]
    if act.place:
        among = plans.neighbourhood_of(day, act.place, people[0])
        for villager in people:
            if (villager.among, villager.place) != (among, act.place):
                plans.go(day, villager, among, act.place, "looking for company", event)
    conversation.converse(day, list(combinations(people, 2)), event)
    if day.params.meetings == "game":
        for villager in people:
            legwork.make_use_of(day, villager, [other for other in people if other is not villager])


def _move(day: Day, event: str, act: Move) -> None:
    for villager in reached(day, act.audience, act.to):
        activity = "working" if act.place == villager.person.workplace else "passing the time"
        plans.go(day, villager, plans.neighbourhood_of(day, act.place, villager), act.place, activity, event)
        if day.params.meetings == "game":
            legwork.look_about(day, villager)
