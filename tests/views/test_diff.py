from tests.worlds import ALONE, world_of


def test_diff_gives_the_first_event_whom_it_reached_and_what_differs():
    main = world_of(ticks=10, params=ALONE | {"distortion.rate": 0})
    told = main.fork("told", 4)
    told.rumour("Ann", "Ben stole the bread.")
    told.run(6)
    diff = main.diff(told)
    assert (diff.first.tick, diff.first.branch, diff.first.event["type"]) == (5, "told", "intervened")
    assert [(each.name, each.tick) for each in diff.reached] == [("Ann", 5)]
    assert diff.untouched == ("Ben", "Cy")
    assert [(each.claim.cause, each.holders) for each in diff.beliefs] == [("Ben", ((), ("Ann",)))]
    [ann] = diff.villagers
    assert ann.valence[1] < ann.valence[0]
    assert main.diff(told, at=4).identical
    assert "Ben stole the bread" in str(diff)


def test_branches_of_unequal_length_are_compared_where_both_have_been():
    main = world_of(ticks=10)
    diff = main.diff(main.fork("short", 3))
    assert (diff.tick, diff.identical) == (3, True)
    assert "The other has run to day 10" in diff.warnings[0]
