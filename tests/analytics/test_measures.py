import pytest

from lethe_projections.analytics.measures import structural_virality
from tests.worlds import ALONE, QUIET, world_of

NAMES = ["Ann", "Ben", "Cy", "Di", "Eli", "Fay"]


def test_structural_virality_is_the_mean_distance_between_holders():
    assert structural_virality({"a": None, "b": "a", "c": "a", "d": "a"}) == 1.5
    assert structural_virality({"a": None, "b": "a", "c": "b", "d": "c"}) == pytest.approx(10 / 6, abs=1e-3)
    assert structural_virality({"a": "forgotten", "b": None}) == 2


def test_there_is_a_row_for_each_tick_and_it_is_what_show_gives(grain_thief):
    rows = grain_thief.measures()
    assert [row.tick for row in rows] == list(range(121))
    assert rows[63] == grain_thief.show(at=63).measures
    assert all(0 <= row.emergence <= 1 for row in rows)
    assert rows[0].accuracy == 1 > rows[-1].accuracy


@pytest.mark.parametrize(
    ("culprits", "arc", "factions"),
    [
        (["Fay"], "isolation", 0),
        (["Fay", "Fay", "Fay"], "fragmentation", 1),
        (["Fay", "Fay", "Eli", "Eli"], "polarisation", 2),
        (["Fay", "Fay", "Fay", "Fay"], "consensus", 1),
    ],
)
def test_the_arc_follows_who_believes_what(culprits, arc, factions):
    rumours = [
        {"to": name, "text": f"{culprit} stole the bread."} for name, culprit in zip(NAMES, culprits, strict=False)
    ]
    now = world_of(ticks=3, params=ALONE, villagers=NAMES, rumours=rumours).show().measures
    assert (now.arc, now.factions, now.unexplained_share) == (arc, factions, 1)


def test_news_that_has_reached_half_the_village_is_a_cascade():
    params = QUIET | {"belief.enabled": False, "gossip.eagerness": 100}
    now = (
        world_of(ticks=8, params=params, villagers=NAMES, rumours=[{"to": "Ann", "text": "Fay stole the bread."}])
        .show()
        .measures
    )
    assert now.arc == "information cascade"
    assert now.rumour_reach > 0.5
    assert now.rumour_depth > 0
