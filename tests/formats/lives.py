"""Short histories that between them hold every kind of event, record, intervention and change."""

from lethe_api import AssistantMemory, World
from lethe_api.plugins import Retell, curve, mind, step

SEED = 12
"""One on which the rarest events happen."""
EVENTFUL = {
    "embedder": "hashed",
    "generations": {"lifespan": 25},
    "memory": {"decay_rate": 3},
    "trauma": {"dread": 1, "dread_days": 5, "distress_days": 3},
    "doctrine": {"days": 2, "quorum": 2, "confidence": 0.3},
    "inquiry": {"zeal": 1, "case": 2, "traces": 1, "finding": 1, "shunning_days": 3, "exile_days": 3},
    "rites": {"founding": 0.5, "worldly": 1, "brooding_days": 1, "every": 3, "days": 2, "quorum": 2, "lapse": 0.45},
    "happenings": {"misfortune": 0.8},
    "prophecy": {"rising": 0.5, "foretelling": 1, "days": 3},
    "schisms": {"dissent": 0.8, "principle": 0.5, "kinship": 6, "union": 1},
    "tenets": {"drift": 0.6},
    "lies": {"scheming": 0.6, "catching": 1},
    "conscience": {"confessing": 0.1},
    "vary.belief.wonder": "uniform(0.5, 1)",
}
TOWN = {
    "name": "Gullwick",
    "villagers": [
        {"name": "Alice", "role": "constable", "params": {"memory.decay_rate": 1}},
        {"name": "Bob", "pronouns": "he", "goals": ["hide the theft of the grain"]},
        *["Carol", "Dmitri", "Edith", "Fran", "Gus", "Hana"],
    ],
    "places": ["the mill", "the well", "the green"],
    "matters": ["the grain", "the clock"],
    "interventions": [
        {
            "tick": 1,
            "kind": "happening",
            "text": "Bob stole the grain at the mill.",
            "witnesses": "Gus",
            "secrecy": 0.8,
        },
        {"tick": 2, "kind": "happening", "text": "The grain was stolen.", "witnesses": ["Alice", "Edith"]},
    ],
    "params": EVENTFUL,
}
NETWORK = {
    "language": "es",
    "relationships": {"nodes": [0, 1, 2, 3], "edges": [[0, 1, 2], [1, 2, 0.5], [2, 3, 7]], "flow": "forward"},
    "rumours": [{"name": "robo", "to": "highest degree", "text": "Un fantasma robó el grano."}],
}


def live(world: World) -> None:
    _meddle(world)
    world.run(10)
    _play(world)
    _edit(world)
    world.run(55)
    world.fork("faithless", 25, params={"villagers.Carol.belief.fading": 0.5, "memory.profile": "classic"}).run(3)
    world.fork("innocent", without=next(world.events("intervened")).id, fresh=True).run(2)
    world.fork("modelled", 10, mind="openai/test", seed=2).run(3)
    world.fork("misnamed", 5).rename("hidden")
    world.on("hidden").hide()
    _bring_rules(world)
    world.withdraw(world.happening("The mill burned.", tick=99).id)
    world.happening("The river rose.", tick=world.tick + 2)


def _meddle(world: World) -> None:
    world.rumour("Carol", "Zoë’s ghost stole the grain. 穀物 😀", god="Mischief", secrecy=0.1, name="ghost")
    world.whisper("Bob", "The water remembers.", charge=-1)
    world.scarcity("grain", days=4)
    world.nudge("Edith", mood=-0.8, goal="watch the well", place="the mill")
    world.stranger("Zed", text="Rats took the grain.", knows=["Alice"])
    world.happening("Dmitri broke the old clock.", witnesses=["Alice"])
    world.lie("Fran", "Hana broke the clock.", to="Gus")
    world.depart("Zed", tick=6)
    world.whisper("Zed", "Too late.", tick=8)


def _play(world: World) -> None:
    world.add_player("Kestra", pronouns="she")
    world.say("Kestra", "Hana", "I saw Edith take the grain.", lie=True, id="scene-1")
    world.tell("Hana", "Fran")
    world.meet("Fran", "Edith", place="the well")
    world.move("Fran", "the green")
    world.ask("Hana", "Who took the grain?", by="Kestra", remember=True)


def _edit(world: World) -> None:
    world.add_place("the ford")
    world.add_neighbourhood("Riverside", ["the ford"])
    world.add_matter("the bell", things=["the rope"])
    world.add_offstage("Corwin", dead=True)
    world.add_faction("the Guild", members=["Fran", "Gus"])
    world.add_faction("the Choir", members=["Hana"])
    world.join_faction("Edith", "the Choir")
    world.leave_faction("Gus", "the Guild")
    world.set_standing("the Guild", "the Choir", -0.5)
    world.set_haunt("the Guild", "the mill")
    world.set_tie("Fran", "Kestra", trust=0.9)
    world.set_note("Fran", "Owes the miller.")
    world.change("Gus", role="carter")
    world.pin("Dmitri broke the clock")
    world.unpin("Dmitri broke the clock")
    world.forget("Hana", person="Kestra")
    world.apply(TOWN | {"description": "A small town.", "times": ["at the thaw"]})


def _bring_rules(world: World) -> None:
    """The samples are opened without them."""

    @curve
    def hyperbolic(age, k=0.1):
        return 1 / (1 + k * age)

    @step
    def matchmaker(day):
        day.state["days"] = day.state.get("days", 0) + 1
        day.unlink("Alice", "Fran")
        day.link("Alice", "Fran")

    @mind
    def gloomy(request, musing):
        return f"Mark my words. {musing.draft}" if isinstance(request, Retell) else None

    world.fork("own", 5, mind="gloomy", params={"memory.curve": "hyperbolic", "own.matchmaker.enabled": True}).run(3)


def remember(memory: AssistantMemory) -> None:
    texts = ["Sam is allergic to walnuts.", "Zoë lives in Tromsø.", "The build uses make.", "A secret.", "Old news."]
    sam, zoe, build, secret, old = (memory.remember(text, tags=["sample"]).id for text in texts)
    memory.remember("The build uses just.", scope="lethe", kind="recipe", supersedes=[build])
    memory.recall("walnuts")
    memory.update(zoe, body="Zoë lives in Bergen.")
    memory.link(sam, zoe, "sibling of", weight=0.5)
    memory.unlink(memory.link(zoe, sam, "related_to").edge_id)
    for each in (sam, zoe):
        memory.pin(each)
    memory.unpin(zoe)
    for each in (old, zoe):
        memory.forget(each)
    memory.restore(zoe)
    memory.forget(secret, hard=True)
    memory.import_(b'{"type": "entity", "name": "Acme", "entityType": "company", "observations": ["Makes anvils"]}')
    golf, kia = (memory.remember(f"I drive a {car}.", happened="2026-03").id for car in ("Golf", "Kia"))
    memory.settle(golf, kia, "both")
    memory.move("garage", ids=[golf, kia])
