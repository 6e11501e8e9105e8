from collections import Counter

from lethe_core.village.chance import Chance, make_id, tick_of


def test_a_draw_does_not_depend_on_the_draws_before_it():
    busy = Chance(1, 5)
    for other in range(100):
        busy.draw("talk", str(other))
    assert busy.draw("talk", "Ann") == Chance(1, 5).draw("talk", "Ann")


def test_seed_tick_and_key_each_change_the_draw():
    draws = [Chance(1, 5).draw("a"), Chance(2, 5).draw("a"), Chance(1, 6).draw("a"), Chance(1, 5).draw("b")]
    assert len(set(draws)) == 4


def test_weighted_picks_follow_their_weights():
    picks = Counter(Chance(1, tick).weighted("abc", [1, 0, 3], "pick") for tick in range(4000))
    assert picks["b"] == 0
    assert 0.72 < picks["c"] / 4000 < 0.78


def test_nothing_is_picked_when_nothing_has_weight():
    assert Chance(1, 1).weighted("ab", [0, 0], "pick") is None


def test_an_id_names_its_tick():
    assert tick_of(make_id("m", 42, "Ann")) == 42
    assert tick_of("Ann") is None
