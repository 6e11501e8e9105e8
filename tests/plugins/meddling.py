"""Rules that do all that a rule can, by keyed chance. `python -m tests.plugins.meddling 0 200` tries many seeds."""

import sys

from lethe_api import World
from lethe_api.plugins import Explain, curve, mind, rules, step
from lethe_projections.views.narration import narrate
from tests.views.test_every_view import EAGER, FEUD
from tests.village.test_intrigue import FEVERISH

DAYS = 16
CURVES = {
    "cliff": lambda age, trace: age < 3 + trace.rehearsals,
    "slope": lambda age, trace: max(0, 0.9 - age / (5 + 20 * trace.importance)),
}


def meddle(day):
    for turn in range(day.chance.pick((0, 0, 1, 2, 4), "how many")):
        _one_act(day, day.chance, turn)


def _one_act(day, luck, turn):
    a, b, c = luck.shuffled(day.villagers, "who", turn)[:3]
    share, place = luck.draw("share", turn), luck.pick(FEUD["places"], "place", turn)
    # The latest to have been in play are those that the rest of the day may still have in hand.
    told = [each for each in day.events("told") if each.teller in map(str, day.villagers)]
    memory = luck.pick(a.memories, "memory", turn) if a.memories else None
    acts = {
        "talk": lambda: day.talk(a, b),
        "talk twice": lambda: (day.talk(a, b), day.talk(a, b)),
        "tell": lambda: memory and day.tell(a, b, memory),
        "persuade": lambda: a.beliefs and day.persuade(a, b, a.beliefs[0]),
        "rehearse": lambda: memory and (day.rehearse(a, memory), day.rehearse(a, memory.id)),
        "forget": lambda: [day.forget(a, each) for each in a.memories],
        "mood": lambda: day.set_mood(a, 4 * share - 2, share),
        "trust": lambda: day.set_trust(a, b, share, -share),
        "link": lambda: day.link(a, b),
        "unlink": lambda: day.unlink(a, a.links[0] if a.links else b),
        "move": lambda: day.move(a, place),
        "state": lambda: day.state.update({a.name: [day.state.pop(b.name, None) is None, share]}),
        "rumour": lambda: day.act("rumour", f"{b} stole the bread.", to=[a, c], teller=b),
        "whisper": lambda: day.act("whisper", "The ghost poisoned the well.", to=a, pinned=share < 0.2),
        "lie": lambda: day.act("lie", f"{b} stole the silver.", teller=a, to=c),
        "deed": lambda: day.act("happening", f"{a} stole the silver.", place=place),
        "scarcity": lambda: day.act("scarcity", resource="the bread", days=2),
        "meet": lambda: day.act("meet", who=[a, b, c], place=place),
        "erase": lambda: day.act("forget", who="everyone", person=b),
        "erase a story": lambda: memory and day.act("forget", memory=memory.origin),
        "change": lambda: day.act("change", who=a, role="constable", inquires=True),
        "stranger": lambda: day.act("stranger", name=f"Pat{luck.draw(turn):.6f}".replace("0.", ""), knows=[a]),
        "leave": lambda: day.villagers[6:] and day.act("depart", to=told[-1].teller if told else a),
        "kill": lambda: day.villagers[6:] and day.act("depart", f"{b} killed {a}.", to=a, how="dies"),
    }
    acts[luck.pick(acts, "what", turn)]()


def contrary(request, musing):
    if musing.chance.happens(0.5):
        return None
    if isinstance(request, Explain):
        return musing.blame(musing.chance.pick([*request.people, *request.causes, "the moon"], "whom"))
    return f"Well. {musing.draft}"


def loaded():
    """Gives the names of the steps, which are all round the day."""
    mind(contrary)
    for name, function in CURVES.items():
        curve(function, name=name)
    stock = [each.name for each in rules().steps if not each.module]
    for name in stock:
        step(meddle, name=f"after_{name}", after=name)
    step(meddle, name="first", before="gods")
    return ["first", *(f"after_{name}" for name in stock)]


def founded(seed, steps, path=None):
    params = FEVERISH | EAGER | {f"own.{name}.enabled": True for name in steps[seed % 3 :: 3]}
    params |= {"memory.profile": ("human", "classic", "human", "perfect")[seed % 4]}
    params |= {"memory.curve": ("", *CURVES, "", "")[seed % 5] if seed % 4 < 3 else ""}
    return World.create(path, FEUD, seed=seed, mind="contrary" if seed % 7 < 3 else "rules", params=params)


def check(seed, steps, views=True, days=DAYS):
    whole = founded(seed, steps)
    whole.run(days)
    ids = [event.id for event in whole.events()]
    assert len(set(ids)) == len(ids)
    assert {cause for event in whole.events() for cause in event.causes} <= set(ids)

    fork = whole.fork("again", at=seed % days)
    while fork.tick < days:  # each object starts from the log alone, as after a restart
        whole.on("again").run(min(3, days - fork.tick))
    assert fork.digest == whole.digest
    if views:
        assert whole.verify().problems == ()
        for event in whole.events():
            narrate(event, whole._branch)
        for event in whole.events("step_taken", "belief_formed", since=days - 1):
            whole.trace(event.id, forward=event.type == "step_taken")
        for villager in whole.show().villagers:
            whole.villager(villager.name)
        assert str(whole.chronicle())
    return whole


if __name__ == "__main__":
    for each in range(*map(int, sys.argv[1:])):
        print(each, check(each, loaded()).digest)
