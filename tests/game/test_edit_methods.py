"""The edits' Python methods hand each argument to the right key."""

from tests.worlds import ALONE, world_of


def test_each_method_makes_the_edit_that_it_names():
    world = world_of(params=ALONE)
    world.add_neighbourhood("Uptown", ["the tower"])
    world.add_matter("the wine", things=["the cask"])
    world.add_offstage("Old Tom", dead=True)
    world.add_faction("the Guild", members=["Ann"])
    world.add_faction("the Watch", members=["Ben"])
    world.join_faction("Cy", "the Guild")
    world.set_standing("the Guild", "the Watch", -0.5, mutual=False)
    world.set_haunt("the Guild", "the tower")
    world.set_note("Ann", "Owes money.")

    village = world._branch.village(0)
    setting, (guild, watch) = village.setting, village.setting.factions
    assert (setting.neighbourhoods[-1].name, setting.neighbourhoods[-1].places) == ("Uptown", ("the tower",))
    assert (setting.matter_of("the cask"), setting.dead) == ("the wine", ("Old Tom",))
    assert village.villagers["Cy"].person.factions == ("the Guild",)
    assert (guild.place, guild.standing, watch.standing) == ("the tower", {"the Watch": -0.5}, {})
    assert [note.text for note in world.notes("Ann")] == ["Owes money."]
