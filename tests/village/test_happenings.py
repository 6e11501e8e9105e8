from tests.worlds import ALONE, logged, world_of

LOSS = {"kind": "loss", "text": "{cause} got at {thing}", "causes": ["the mice"]}


def test_a_happening_is_logged_as_it_was_whoever_saw_it():
    world = world_of(ticks=100, params=ALONE | {"happenings.rate": 0.3}, happenings=[LOSS])
    truths = {event.id: event for event in world.events("happened")}
    assert all(event.text.startswith("The mice got at the bread") for event in truths.values())
    assert {len(event.witnesses) for event in truths.values()} == {0, 1, 2, 3}
    seen = [(event.memory.origin, event.villager) for event in world.events("remembered")]
    assert sorted(seen) == sorted((key, name) for key, event in truths.items() for name in event.witnesses)


def test_a_witness_may_see_only_part_of_it():
    world = world_of(ticks=50, params=ALONE | {"happenings.rate": 0.3}, happenings=[LOSS])
    openings = {event.memory.text.split(" got")[0] for event in world.events("remembered")}
    assert openings == {"The mice", "Something"}


def test_witnesses_are_bounded_in_a_crowd():
    world = world_of({"population": 25, "places": ["the hall"]}, 20, params={"happenings.notice": 1})
    assert max(len(event.witnesses) for event in world.events("happened")) == 5


def test_the_campaign_has_no_retirement_and_no_unplanned_misfortune():
    world = world_of("campaign", 150)
    assert not logged(world, "left")
    deeds = {event.story.deed for event in world.events("happened") if not event.causes}
    assert deeds == {"work", "kindness", "quarrel", "sight"}


def test_offstage_people_are_named_but_never_act():
    world = world_of("campaign", 60)
    assert any("Borin" in event.text for event in world.events("told"))
    assert "Borin" not in {event.villager for event in world.events("went")}
