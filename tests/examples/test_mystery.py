"""The example is played as a player would play it: by lines on stdin, knowing only what it has printed."""

import ast
import io
import re
import runpy
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAME = ROOT / "examples/mystery.py"
CAST = ("Agnes", "Barnaby", "Cecily", "Dunstan", "Edith", "Felix", "Greta")


class Keyboard(io.StringIO):
    """Types what a generator yields, and sends it what the game printed in reply."""

    def __init__(self, player, capsys):
        super().__init__()
        self._player, self._capsys, self.screens = player, capsys, []

    def look(self):
        self.screens.append(" ".join(self._capsys.readouterr().out.split()))
        return self.screens[-1]

    def readline(self):
        screen = self.look()
        try:
            return self._player.send(screen if self.screens[1:] else None) + "\n"
        except StopIteration:
            return ""


@pytest.fixture
def play(monkeypatch, capsys):
    """Gives the opening, and then the reply to each line."""

    def run(seed, player):
        keyboard = Keyboard(player, capsys)
        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr(sys, "argv", [str(GAME), str(seed)])
        runpy.run_path(str(GAME), run_name="__main__")
        keyboard.look()
        return keyboard.screens

    return run


def typing(*lines):
    for line in lines:  # noqa: UP028, as a tuple cannot be sent the replies
        yield line


def names_in(screen):
    answer = re.search("“(.*)”", screen)[1]
    return [name for name in CAST if name in answer]


def detective():
    """Finds who has no story at all, and wins that one's trust. Checks the name against the alibis."""
    alibis = {}
    for name in CAST:
        said = yield f"ask {name} Where were you that night?"
        alibis[name] = next(iter(re.findall(r"“[^”]*?the (inn|chapel|forge)", said)), None)
    [witness] = [name for name in CAST if alibis[name] is None]
    yield "wait"
    yield f"talk {witness}"
    yield "Good morning. Do not be afraid."
    suspect = names_in((yield "Are you hiding something?"))[0]
    for name in CAST:
        if name != suspect and alibis[name] == alibis[suspect]:
            assert suspect not in names_in((yield f"ask {name} Who was with you that night?"))
    yield f"accuse {suspect}"


def test_good_questioning_wins_and_the_killer_varies(play):
    endings = [play(seed, detective())[-1] for seed in range(1, 6)]
    assert all(ending.startswith("You are right") for ending in endings)
    assert len({re.search(r"it was (\w+)", ending)[1] for ending in endings}) >= 3


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_first_question_does_not_give_the_killer_away(play, seed):
    *screens, ending = play(seed, typing(*(f"ask {name} Who killed Silas?" for name in CAST), "accuse Agnes"))
    killer = re.search(r"(\w+) killed Silas, and", ending)[1]
    assert not any(killer in names_in(screen) for screen in screens[1:])
    assert f"{killer} killed" not in screens[0]


def test_whoever_trusts_the_gossip_loses_and_is_shown_why(play):
    def credulous():
        for name in CAST:
            if blamed := re.search(r"(\w+) killed Silas over a debt", (yield f"ask {name} Who killed Silas?")):
                yield f"accuse {blamed[1]}"

    ending = play(1, credulous())[-1]
    scapegoat = re.match(r"You are wrong\. (\w+) is innocent\.", ending)[1]
    assert f"“{scapegoat} killed Silas over a debt.” (false)" in ending


def test_a_players_lie_goes_round_and_is_laid_at_their_door(play):
    lies = [line for name in ("Agnes", "Edith", "Felix") for line in (f"talk {name}", "lie I saw Greta kill Silas.")]
    *screens, last_day, ending = play(21, typing(*lies, *["wait"] * 4, "accuse Greta"))
    assert any("Word has gone round about you" in screen for screen in screens)
    assert last_day.startswith("This is your last day")
    assert re.search(r"\(lie\) Inspector Quill made it up on day 1\.[^“]* (Agnes|Edith|Felix) told", ending)


def test_slips_get_a_hint_and_cost_no_turn(play):
    hints = {
        "Who did it?": "talking to nobody",
        "go moon": "Where?",
        "GO to the chapl": "the chapel, where you are",
        "talk to agns": "You find Agnes",
        "": "Agnes>",
        "hlep": "`help`",
        "acuse felix": "`accuse Felix`",
        "accuse Silas": "Whom?",
        "lie": "lie WORDS",
        "Why? " * 500: "2,000 characters",
    }
    for hint, screen in zip(hints.values(), play(1, typing(*hints))[1:], strict=False):
        assert hint in screen
        assert "10 left" in screen


def test_speech_may_begin_like_a_command_and_a_day_has_ten_turns(play):
    speech = ["Look, I need the truth.", "Wait, who?", "go on", "what happened", "Tell me about Silas"] * 2
    _, _, *answers, late, morning, _ = play(1, typing("talk Agnes", *speech, "And then?", "wait", "quit"))
    assert all(answer.startswith("Agnes: “") for answer in answers)
    assert late.startswith("It is too late")
    assert "[day 2, 10 left]" in morning


@pytest.mark.parametrize("page", ["README.md", "docs/game.md"])
def test_the_docs_give_the_command(page):
    assert "python examples/mystery.py" in (ROOT / page).read_text(encoding="utf-8")


def test_it_runs_from_any_folder_and_leaves_quietly_when_input_ends():
    game = subprocess.run([sys.executable, GAME], input=b"talk Agnes\nHello.\n", capture_output=True)
    assert (game.returncode, game.stderr) == (0, b"")
    assert b"9 left" in game.stdout
    assert b"astray" not in game.stdout
    assert not list(Path().iterdir())


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_examples_use_only_the_public_api(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.ImportFrom(module="lethe_api" | "lethe_api.plugins" as module, names=names):
                assert {each.name for each in names} <= set(import_module(module).__all__)
            case ast.ImportFrom(module=module):
                assert module.partition(".")[0] in sys.stdlib_module_names
            case ast.Import(names=names):
                assert {each.name.partition(".")[0] for each in names} <= sys.stdlib_module_names
            case ast.Attribute(attr=name):
                assert not name.startswith("_")
