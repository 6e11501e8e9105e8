import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from lethe_api.assistant.bounds import MOST_WITH_A_WHOLE_TEXT
from lethe_api.assistant.tokens import tokens
from lethe_api.cli.hook import MOST_CHARACTERS, for_hook
from lethe_core.assistant.projects import scope_of
from tests.mcp_client import environment

PAGE = Path(__file__).parents[2] / "docs/assistant.md"


def fill(memory, count, text, **fields):
    nodes = [{"id": f"{text[:3]}{n}", "summary": f"{n} {text}", **fields} for n in range(count)]
    memory.import_(json.dumps({"version": "1", "nodes": nodes}).encode())


def test_a_pinned_memory_comes_before_stronger_ones(memory):
    allergy = memory.remember("Sam is allergic to walnuts")
    memory.pin(allergy.id)
    memory.pin(memory.remember("Apollo uses Rust", scope="apollo").id)
    memory.pin(gone := memory.remember("I live in Oslo").id)
    memory.forget(gone)
    fill(memory, 25, "strong", strength=5)
    context = memory.active_context()
    assert (context.memories[0].id, len(context.memories), context.total) == (allergy.id, 20, 26)
    assert (context.pinned_count, context.cut, context.note) == (1, True, None)


def test_many_pins_are_all_there_and_so_are_some_of_the_strongest(memory):
    fill(memory, 40, "pinned", pinned=True)
    fill(memory, 25, "strong", strength=5)
    assert [card.pinned for card in memory.active_context().memories] == [True] * 40 + [False] * 10


@pytest.mark.parametrize(("count", "all_fit"), [(40, True), (300, False)])
def test_pins_are_shortened_before_they_are_left_out_and_that_is_said(memory, count, all_fit):
    fill(memory, count, "我的妹妹住在北京。" * 60, pinned=True)
    context = memory.active_context()
    text = for_hook(context)
    assert (tokens(context) <= MOST_WITH_A_WHOLE_TEXT, len(text) <= MOST_CHARACTERS) == (True, True)
    for shown, note in [(len(context.memories), context.note or ""), (text.count("\n- "), text.splitlines()[-1])]:
        assert (shown == count, note.startswith(f"{count - shown} more pinned")) == (all_fit, not all_fit)


def test_with_no_store_there_is_nothing_to_say_and_none_is_made(lethe):
    result = lethe("memory", "context", "--hook")
    assert (result.code, result.out, result.err) == (0, "", "")
    assert json.loads(lethe("memory", "context", "--json").out)["memories"] == []
    assert not Path(os.environ["LETHE_MEMORY_DB"]).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="It needs sh.")
def test_the_documented_hook_gives_this_projects_memories(memory, store, tmp_path):
    [recipe] = re.findall(r'```json\n(\{\s*"hooks".*?)```', PAGE.read_text("utf-8"), re.DOTALL)
    [hook] = json.loads(recipe)["hooks"]["SessionStart"][0]["hooks"]
    (project := tmp_path / "my apollo").mkdir()
    for name, scope in {"life": "", "apollo": scope_of(project), "gemini": scope_of(tmp_path / "gemini")}.items():
        memory.pin(memory.remember(f"A fact of {name}\n- and no more", scope=scope).id)
    ran = subprocess.run(
        ["sh", "-c", f'lethe() {{ "$0" -m lethe_api "$@"; }}; {hook["command"]}', sys.executable],
        input=json.dumps({"hook_event_name": "SessionStart", "source": "startup", "cwd": str(project)}),
        env=environment(store, CLAUDE_PROJECT_DIR=str(project)),
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert sorted(row.split()[4] for row in ran.stdout.splitlines()[1:]) == ["apollo", "life"]


def test_a_line_that_says_tomorrow_says_when_it_was_stored(memory, in_oslo):
    memory.remember("The plumber comes tomorrow")
    memory.remember("I like tea")
    rows = for_hook(memory.active_context()).splitlines()
    assert [row.partition(" (")[0] for row in rows if "stored 2025-06-15" in row] == ["- The plumber comes tomorrow"]
