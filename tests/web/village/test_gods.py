"""The god console, and the record of what the gods have done."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.web.browsing import (
    button,
    card,
    fault,
    forgive,
    press,
    settled,
    shows,
    visit,
)

TYPE = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', { bubbles: true })); }"
READ_AGAIN_OR_SHOWN = """() => !document.querySelector(".reading").hidden
  || performance.getEntriesByType("resource").filter(({ name }) => name.includes("dry_run")).length > 1"""
_numbers = count()


@pytest.fixture
def console(page, village):
    """The name of a new branch at day 5, whose console the page shows."""
    name = village.post("branches", {"name": f"console{next(_numbers)}", "at": 5})["name"]
    visit(page, village, view="gods", branch=name)
    return name


def test_every_kind_of_act_can_be_done_from_the_console(page, village):
    village.post("branches", {"name": "busy", "at": 5})
    visit(page, village, view="gods", branch="busy")
    acts = {
        "Whisper": {"text": "Beware the mill."},
        "Rumour": {"text": "Bob broke the gate."},
        "Happening": {"text": "Lightning split the oak."},
        "Scarcity": {"resource": "grain"},
        "Nudge": {"mood": "-0.5"},
        "Stranger": {"name": "Zed", "goals": "sell salt, and leave", "openness": "0.9"},
        "Lie": {"text": "I never saw the grain."},
        "Depart": {},
    }
    for done, (kind, fields) in enumerate(acts.items(), 1):
        press(page, kind)
        page.get_by_text("Finer control").click()
        for name, value in fields.items():
            page.locator(f"[name={name}]").fill(value)
        press(page, "Make it so")
        expect(page.get_by_role("heading", name=re.compile(f"{done} acts? waiting"))).to_be_visible()

    village.step(branch="busy")
    assert len(village.get("village", branch="busy")["interventions"]) == 1 + len(acts)
    assert village.get("villager", name="Zed", branch="busy")["traits"]["openness"] == 0.9


def test_an_act_can_reach_several_and_a_goal_can_state_its_aim(page, village, console):
    press(page, "Nudge")
    page.get_by_text("Finer control").click()
    page.locator("[name=to]").select_option("Alice")
    page.locator("[name=others]").select_option(["Carol", "Edith"])
    page.locator("[name=aim]").select_option("blame")
    page.locator("[name=goal]").fill("Bob")
    page.locator("[name=for]").fill("the grain")
    press(page, "Make it so")
    expect(page.get_by_text("nudges Alice, Carol and Edith: a wish to see Bob blamed for the grain.")).to_be_visible()


def test_a_list_to_choose_several_from_starts_with_nobody_chosen(page, console):
    press(page, "Happening")
    expect(page.locator("[name=witnesses]")).to_have_values([])


def test_a_double_click_queues_one_act_however_quick_the_server(page, village, console):
    press(page, "Scarcity")
    page.locator("[name=resource]").fill("grain")
    button(page, "Make it so").hover()
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        settled(page)

    assert len(village.get("interventions/pending", branch=console)) == 1
    expect(page.get_by_text("It will happen on day 6.")).to_be_visible()


def test_the_reading_does_not_move_the_button_from_under_a_press(page, village, console):
    button(page, "Make it so").hover()
    page.mouse.down()
    page.get_by_label("Words").evaluate(TYPE, "Beware the mill.")
    page.wait_for_function(READ_AGAIN_OR_SHOWN)
    page.mouse.up()
    settled(page)

    assert len(village.get("interventions/pending", branch=console)) == 1


@pytest.mark.parametrize(
    ("kind", "fields"), [("Nudge", {"mood": "0.5"}), ("Scarcity", {"resource": "grain"}), ("Depart", {})]
)
def test_a_second_press_does_not_repeat_an_act(page, village, console, kind, fields):
    press(page, kind)
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)
    for _ in range(2):
        press(page, "Make it so")
        settled(page)

    assert len(village.get("interventions/pending", branch=console)) == 1
    forgive(page, "status of 400")


def test_a_held_enter_lets_one_day_pass(page, village, console):
    village.post("interventions", {"kind": "scarcity", "resource": "grain", "tick": 50}, branch=console)
    button(page, "Let a day pass").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        settled(page)
        expect(page.locator(".today")).to_contain_text("paused")

    assert village.get("pulse", branch=console)["clock"]["until"] == 6


def test_only_the_god_and_the_target_carry_over_to_the_next_act(page, village, console):
    page.locator("[name=to]").select_option("Carol")
    page.get_by_text("Finer control").click()
    for name, value in {"text": "Beware.", "tick": "40", "charge": "-0.9", "secrecy": "1", "god": "Mischief"}.items():
        page.locator(f"[name={name}]").fill(value)
    press(page, "Make it so")
    settled(page)
    page.get_by_label("Words").fill("Hello.")
    press(page, "Make it so")
    settled(page)

    first, second = village.get("interventions/pending", branch=console)
    act = second["intervention"]
    assert (first["tick"], second["tick"], act["to"], act["god"]) == (40, 6, "Carol", "Mischief")
    assert act["tale"]["valence"] != -0.9
    assert not act["tale"]["secrecy"]


@pytest.mark.parametrize(
    ("kind", "name", "chosen"),
    [
        ("Whisper", "to", None),
        ("Whisper", "to", "Carol"),
        ("Rumour", "from", "Carol"),
        ("Happening", "witnesses", "Carol"),
    ],
)
def test_someone_who_leaves_while_chosen_is_marked_and_never_replaced(page, village, console, kind, name, chosen):
    press(page, kind)
    page.get_by_text("Finer control").click()
    page.locator("[name=text]").fill("The well is dry.")
    choice = page.locator(f"[name={name}]")
    if chosen:
        choice.select_option(chosen)
    leaver = choice.input_value()
    village.post("interventions", {"kind": "depart", "to": leaver}, branch=console)
    village.step(branch=console)
    shows(page, 6)

    expect(choice.locator(":checked")).to_have_text(f"{leaver} (not here)")
    press(page, "Make it so")
    expect(fault(page)).to_contain_text(f"{leaver} (not here). Choose again.")
    assert village.get("interventions/pending", branch=console) == []

    choice.select_option("Edith")
    press(page, "Make it so")
    expect(page.get_by_text("It will happen on day 7.")).to_be_visible()
    forgive(page, "status of 400")  # the words may have been read just as their hearer left


def test_a_newcomer_does_not_take_the_place_of_the_target(page, village, console):
    village.post("interventions", {"kind": "stranger", "name": "Aaron"}, branch=console)
    village.step(branch=console)
    shows(page, 6)

    expect(page.locator("[name=to] option").first).to_have_text("Aaron")
    expect(page.locator("[name=to]")).to_have_value("Alice")


def test_an_act_that_lapses_stays_on_record_with_its_words_and_the_reason(page, village, console):
    village.post("interventions", {"kind": "whisper", "to": "Bob", "text": "Too late.", "tick": 7}, branch=console)
    village.post("interventions", {"kind": "depart", "to": "Bob"}, branch=console)
    village.step(2, branch=console)
    shows(page, 7)

    lapsed = card(page, "What the gods have done").get_by_role("link", name="whispers to Bob")
    expect(lapsed).to_contain_text("Too late.came to nothing")
    expect(card(page, "What it led to")).to_contain_text("It came to nothing: Bob is not here.")
    expect(page.locator(".marks i[title*='comes to nothing']")).to_have_count(1)


def test_a_nudge_with_nothing_in_it_is_refused_in_a_sentence(page, console):
    press(page, "Nudge")
    press(page, "Make it so")

    expect(fault(page)).to_have_text("A nudge needs a mood, arousal, goal or place.")
    forgive(page, "status of 400")


def test_a_mistake_is_told_by_the_label_of_its_field_which_is_brought_into_view(page, village, console):
    mistakes = [
        ("Whisper", "text", "   ", "“Words” cannot be blank."),
        ("Happening", "text", "", "“What happens” cannot be blank."),
        ("Scarcity", "resource", " ", "“Of” cannot be blank."),
        ("Stranger", "name", "x" * 81, "“Name” is 81 long, past the limit of 80."),
        ("Rumour", "text", "x" * 2001, "“Words” is 2,001 long, past the limit of 2,000."),
        ("Nudge", "mood", "2", "“Mood” should be a number from -1 to 1."),
        ("Depart", "tick", "1e30", "“On day” should be a whole number from 6 to 10,000,000."),
    ]
    for kind, name, value, sentence in mistakes:
        press(page, kind)
        expect(fault(page)).to_be_hidden()
        page.get_by_text("Finer control").click()
        page.locator(f"[name={name}]").fill(value)
        page.get_by_text("Finer control").click()
        press(page, "Make it so")

        expect(fault(page)).to_have_text(sentence)
        expect(page.locator(f"[name={name}]")).to_be_focused()
    assert village.get("interventions/pending", branch=console) == []
    forgive(page, "status of 400")


def test_a_storys_hearer_is_offered_as_its_next_teller(page, village, console):
    press(page, "Tell")
    page.get_by_label("Teller").select_option("Alice")
    page.get_by_label("Hearer").select_option("Edith")
    page.get_by_label("About").fill("the <b>sacks</b>")
    press(page, "Make it so")
    expect(page.get_by_text("Fate has Alice tell Edith a story about this: “the <b>sacks</b>”")).to_be_visible()
    settled(page)

    values = [page.locator(f"[name={name}]").input_value() for name in ("from", "to", "about")]
    assert values == ["Edith", "", "the <b>sacks</b>"]
