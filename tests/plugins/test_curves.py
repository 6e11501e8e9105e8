"""A user's forgetting curve, and Lethe's own beside it."""

import math
import re
from typing import Literal, get_args

import numpy as np
import pytest

from lethe_api import LetheError
from lethe_api.plugins import RuleError, curve, number
from lethe_core.village.curve import LAWS, Curve
from tests.worlds import ALONE, logged, world_of

SPEED = number(0.1, "Speed.", high=5)
TOO_HIGH = number(3.0, "Too high.")
STORY = [{"to": "Ann", "text": "Cy stole the bread."}]
SHAPES = {
    "hyperbolic": lambda age: 1 / (1 + age / 10),
    "cliff": lambda age: age < 37,
    "overflowing": lambda age: 0.2 + 0.8 / (1 + math.exp(20 * (age - 70))),
    "by_numpy": lambda age: np.where(age < 3, 1, np.exp(-np.sqrt(age) / 5)),
}


def with_curve(function, ticks=0, **params):
    curve(function, name="mine")
    changes = {name.replace("__", "."): value for name, value in params.items()}
    return world_of(ticks=ticks, params=ALONE | {"memory.curve": "mine"} | changes, rumours=STORY)


def first_curve(world):
    return logged(world, "remembered")[0].memory.curve


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("profile", ["human", "classic"])
def test_the_logged_curve_is_the_users_at_every_age(name, profile):
    drawn = first_curve(with_curve(SHAPES[name], memory__profile=profile))
    ages = range(100 if name == "overflowing" else 3000)
    assert [drawn.at(age) for age in ages] == pytest.approx([float(SHAPES[name](age)) for age in ages], abs=0.002)


def test_the_classic_curve_can_be_written_as_a_users():
    def classic(age, trace):
        salience = 1 + 3.0 * (trace.importance + (abs(trace.valence) + trace.arousal) / 2) / 2
        return math.exp(-0.02 * age / salience)

    params = ALONE | {"memory.profile": "classic", "memory.classic_rate": 0.02, "memory.salience": 3}
    stock = first_curve(world_of(params=params, rumours=STORY))
    own = first_curve(with_curve(classic, memory__profile="classic"))
    assert [own.at(age) for age in range(500)] == pytest.approx([stock.at(age) for age in range(500)], abs=0.002)


def test_sql_gives_what_python_does_for_every_kind_as_one_curve_follows_another():
    assert set(LAWS) == set(get_args(Curve.__annotations__["kind"]))
    curve(lambda age, k=0.1: 1 / (1 + k * age), name="mine")
    world, kinds = world_of("grain-thief", 4), set()
    changes = [{"memory.curve": "mine"}, {"own.mine.k": 0.5}, {"memory.profile": "classic"}, {"memory.curve": ""}]
    for count, params in enumerate([*changes, {"memory.profile": "perfect"}]):
        world = world.fork(f"f{count}", params=params)
        world.run(3)
    rows = {
        (m, t): f for m, t, f in world.sql("SELECT memory, tick, fidelity FROM decay_steps", branch="f4").fetchall()
    }
    for tick in range(world.tick + 1):
        for memory in (m for villager in world._state(tick).villagers.values() for m in villager.memories.values()):
            kinds.add(memory.curve.kind)
            assert rows[memory.id, tick] == pytest.approx(memory.curve.at(tick), abs=1e-9)
    assert kinds == set(LAWS) - {"power"}


def test_a_memory_takes_up_a_new_curve_from_where_it_stood():
    world = with_curve(lambda age, k=0.1: 1 / (1 + k * age), 5, memory__profile="classic")
    (fork := world.fork("faster", params={"own.mine.k": 1})).run(1)
    [carried] = logged(fork, "rehearsed", how="reanchored")
    assert carried.curve.at(6) == pytest.approx(1 / 1.6, abs=0.002)
    assert carried.curve.at(13) == pytest.approx(1 / 1.6 * 7 / 14, abs=0.002)


def test_a_rehearsal_that_is_switched_off_does_not_start_the_curve_again():
    off = {"memory.profile": "classic", "memory.rehearsal": 0, "memory.rehearing": 0, "memory.curve": "cliff"}
    curve(SHAPES["cliff"], name="cliff")
    world = world_of("grain-thief", 8, params=off)
    formed = {event.id: event.tick for event in logged(world, "remembered")}
    assert {event.curve.anchor - formed[event.memory] for event in logged(world, "rehearsed")} == {0}


def test_a_value_that_a_notebook_changes_reaches_the_next_world():
    settings = {"days": 5}

    def cliff(age):
        return age < settings["days"]

    assert first_curve(with_curve(cliff)).at(7) == 0
    settings["days"] = 9
    assert first_curve(world_of(params={"memory.curve": "mine"}, rumours=STORY)).at(7) == 1


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda age: float("nan"), "gives nan at age 0"),
        (lambda age: 1 - age / 10, "gives -0.6.* at age 16"),
        (lambda age: None, "gives None"),
        (lambda age: "0.5", "gives '0.5'"),
        (lambda age: min(1, 0.5 + age / 10), "rises from 0.5 at age 0"),
        (lambda age: age**-0.5, "ZeroDivisionError.*The age was 0"),
        (lambda age: max(0, 1 - (age // 100) / 400), "Make it smoother"),
    ],
)
def test_a_curve_that_is_none_is_refused_with_its_place(function, message):
    with pytest.raises(RuleError, match=rf"The curve 'mine'.* {re.escape(__file__)}, line \d+.*{message}"):
        with_curve(function)


def test_parameters_are_typed_and_bounded_and_idle_ones_are_warned_of():
    def typed(age, k: "float" = SPEED, days=3, form: Literal["a", "b"] = "a"):
        return 1 / (1 + k * age)

    world = with_curve(typed, own__mine__k="2", own__mine__form="B")
    assert world.rules().used[0].params == {"k": 2.0, "days": 3, "form": "b"}
    for key, value in {"k": 6, "days": 1.5, "form": "c", "kk": 1}.items():
        with pytest.raises(LetheError, match=rf"own\.mine\.{key}"):
            world.fork("bad", params={f"own.mine.{key}": value})
    idle = world_of(params={"own.mine.k": 1})
    assert idle.warnings == ("own.mine.k=1.0 does nothing without --set memory.curve=mine.",)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda: 1, "1 or 2 arguments"),
        (lambda age, **others: 1, "'others' should be a parameter with a name and a default"),
        (lambda age, k=(1, 2): 1, "should be a float, int"),
        (lambda age, k=TOO_HIGH: 1, "the default of 'k' is wrong"),
        (lambda age: (yield), "a plain function"),
    ],
)
def test_a_signature_that_cannot_work_is_refused_at_once(function, message):
    with pytest.raises(LetheError, match=message):
        curve(function, name="mine")
