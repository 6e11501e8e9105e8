"""A world whose mind is a language model: its spending, pacing, interviews and forks."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from lethe_api import World
from tests.model_server import Fault, ModelServer, sensible
from tests.served import Served
from tests.web.browsing import (
    CACHEABLE,
    VIEWS,
    button,
    card,
    press,
    shows,
    turn_to,
    visit,
    world_beside,
)

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
MIND = "openai/gpt-4o-mini"
PARAMS = {"embedder": "hashed", "mind.routine": ""}
"""With the routine, every day makes calls."""

_numbers = count()


@pytest.fixture(scope="module")
def model():
    with ModelServer() as running:
        yield running


@pytest.fixture(autouse=True)
def _sensible_again(model):
    yield
    model.respond = sensible


@pytest.fixture(scope="module")
def modelled(tmp_path_factory, model):
    """The Grain Thief at day 2, on the model."""
    path = tmp_path_factory.mktemp("modelled") / "world.lethe"
    World.create(path, mind=MIND, params=PARAMS).close()
    settings = model.environment() | {"LETHE_RETRY_SECONDS": "0"}
    with Served(path, "--paused", env=settings, program=CACHEABLE) as served:
        served.step(2)
        yield served


@pytest.fixture
def branch(modelled):
    """A fork with luck of its own, so that no reply that it needs has been paid for."""
    number = next(_numbers)
    name = modelled.post("branches", {"name": f"own{number}", "seed": 100 + number})["name"]
    yield name
    modelled.post("clock", {"running": False}, branch=name)


def ask(page, name, question):
    page.get_by_label(f"Ask {name}").fill(question)
    press(page, "Ask")


def spend_line_agrees(page, served):
    spend = served.get("pulse")["spend"]
    figures = f"{spend['calls']} calls today · {spend['tokens']:,} of 1,000,000 tokens"
    expect(page.locator(".spend")).to_contain_text(
        re.compile(rf"^Mind: {MIND} · {figures} · \$0\.0*[1-9]\d* of \$1\.00")
    )
    return spend


def test_markup_in_names_whispers_and_replies_stays_text(page, modelled, model):
    name = "<i>Eve</i>"
    scenario = {"name": MARKUP, "villagers": [name, "Ben", "Cy"], "places": ["<u>the pit</u>", "the green"]}
    with world_beside(modelled, "markup", scenario) as world:
        world.whisper(name, MARKUP)
        world.run(3)
        world.fork("twin", 1).run(2)
    modelled.post("branches", {"name": "spoken", "mind": MIND, "params": PARAMS}, world="markup")
    modelled.step(world="markup", branch="spoken")
    visit(page, modelled, world="markup", view=VIEWS[-1])
    for view in VIEWS:
        turn_to(page, world="markup", view=view, villager=name, q="bold")
        assert page.locator("main :is(img, u), main :is(b, i):text-matches('bold|Eve')").count() == 0, view

    visit(page, modelled, world="markup", branch="spoken", view="villager", villager=name)
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)
    expect(page.locator(".memory").filter(has_text=MARKUP)).to_be_visible()
    model.respond = lambda _: "I do not know. I only heard <img src=x><b>bold</b> said."
    ask(page, name, "Who rang the bell?")
    expect(page.locator(".answer")).to_contain_text("<img src=x><b>bold</b>")


def test_the_spend_line_follows_the_ledger_through_ticks_and_interviews(page, modelled, branch):
    visit(page, modelled, branch=branch, view="villager", villager="Alice")
    press(page, "On a day")
    shows(page, 3)
    before = spend_line_agrees(page, modelled)
    ask(page, "Alice", "Who took the grain?")
    expect(page.locator(".answer")).to_be_visible()

    assert spend_line_agrees(page, modelled)["calls"] == before["calls"] + 1


def test_the_pace_is_stated_only_while_the_budget_is_what_slows_the_clock(page, modelled, branch):
    visit(page, modelled, branch=branch)
    page.get_by_label("Speed").select_option("0")
    press(page, "Play")
    expect(page.locator(".spend")).to_contain_text(re.compile(r"paced to a tick every [1-9]"))

    press(page, "Pause")
    expect(page.locator(".spend")).not_to_contain_text("paced")


def test_a_model_that_is_down_holds_the_clock_with_a_notice_in_sight_until_it_answers(page, modelled, model, branch):
    model.respond = lambda _: Fault(401)
    page.set_viewport_size({"width": 390, "height": 600})
    visit(page, modelled, branch=branch)
    page.mouse.wheel(0, 5000)
    modelled.post("clock", {"until": 6}, branch=branch)
    expect(page.get_by_text("refused the key")).to_be_in_viewport()
    expect(page.locator(".today")).to_contain_text("held up")

    model.respond = sensible
    modelled.post("clock", {"until": 6}, branch=branch)
    shows(page, 6)
    expect(page.get_by_text("refused the key")).to_be_hidden()


def test_a_spent_budget_is_a_notice_that_still_allows_a_step(page, model):
    World.create("world.lethe", mind=MIND, params=PARAMS).close()
    settings = {"LETHE_DAILY_TOKENS": "1", "LETHE_MAX_DAILY_COST_USD": "0.004"}
    with Served("world.lethe", "--paused", env=model.environment() | settings) as served:
        visit(page, served, view="villager", villager="Alice")
        ask(page, "Alice", "Who took the grain?")
        expect(page.locator(".spend")).to_contain_text(re.compile(r"1 call today · [\d,]+ of 1 token · .* of \$0\.004"))

        press(page, "Play")
        expect(page.get_by_text("It goes on at 00:00 UTC.")).to_be_in_viewport()
        press(page, "On a day")
        shows(page, 1)
        expect(page.get_by_text("It goes on at 00:00 UTC.")).to_be_hidden()
        page.close()


def test_an_interview_is_put_to_the_model_once_and_changes_nothing(page, modelled, model):
    before = modelled.get("branches")
    model.respond = lambda _: "I do not know, I am afraid."
    visit(page, modelled, view="villager", villager="Alice", tick=1)
    page.get_by_label("Ask Alice").fill("Who rang the bell on Tuesday?")
    button(page, "Ask").dblclick()

    expect(page.locator(".answer")).to_have_text(["“I do not know, I am afraid.”"])
    expect(page.get_by_text("Day 1: Who rang the bell on Tuesday?")).to_be_visible()
    assert sum("on Tuesday" in call.question for call in model.calls) == 1
    assert modelled.get("branches") == before


def test_an_interview_that_no_model_answers_is_answered_by_the_rules_and_says_why(page, modelled, model):
    model.respond = lambda _: Fault(401)
    visit(page, modelled, view="villager", villager="Alice")
    ask(page, "Alice", "What is said of Bob?")

    expect(page.locator(".answer")).to_contain_text("Bob")
    expect(card(page, "Interview")).to_contain_text("refused the key")


def test_a_fork_keeps_the_model_and_repeats_its_parent_without_paying_again(page, modelled, model):
    calls = len(model.calls)
    visit(page, modelled, view="branches", tick=0)
    page.get_by_label("Name", exact=True).fill("echo")
    press(page, "Fork, run and compare")

    expect(page.get_by_role("heading", name="echo and main on day 2")).to_be_visible()
    expect(page.get_by_text("So far they are the same")).to_be_visible()
    expect(page.locator(".spend")).to_contain_text(f"Mind: {MIND}")
    assert len(model.calls) == calls


def test_a_fork_can_leave_the_model_for_the_rules_and_then_spends_nothing(page, modelled, model):
    calls = len(model.calls)
    visit(page, modelled, view="branches", tick=0)
    page.get_by_label("Name", exact=True).fill("keyless")
    page.get_by_role("combobox", name="Mind").fill("rules")
    press(page, "Fork, run and compare")

    expect(page.get_by_role("heading", name="keyless and main on day 2")).to_be_visible()
    expect(page.get_by_text("They parted on day 1.")).to_be_visible()
    expect(page.locator(".spend")).to_be_hidden()
    assert len(model.calls) == calls
