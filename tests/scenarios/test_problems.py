"""All that is wrong with a scenario is told at once, in the order of its lines, and each mistake once."""

from pathlib import Path

import pytest

from lethe_api import ScenarioError, World, check_scenario
from lethe_api.mcp.prep_tools import prep_tools
from lethe_api.scenarios import check_text

BROKEN = """\
places: [the mill, the inn, The Mill]
factions:
  - name: the Guild
    leeder: Oswin
    enemies: [the Tempel]
  - the Temple
vilagers:
  - name: Oswin Marsh
    traits: {openness: 7}
    secret: He said: run
  - nmae: Bree
    workplace: the inne
  - Bree
  - Guard #1
interventions:
  - kind: hapening
    tick: soon
    text: It rained.
    place: the shop
    witnesses:
      - Brea
      - Guard
      - Oswim
rumours: [{to: Brea, text: Hello.}]
params:
  memory: {profil: human}
  gossip.eagerness: lots
"""
TOLD = [
    (1, "Duplicate place 'The Mill'"),
    (4, "Did you mean 'leader'?"),
    (5, "Did you mean 'the Temple'?"),
    (7, "Did you mean 'villagers'?"),
    (9, "less than or equal to 1"),
    (10, "not valid YAML"),
    (11, "Did you mean 'name'?"),
    (12, "Did you mean 'the inn'?"),
    (13, "Duplicate name 'Bree'"),
    (14, "would start a comment"),
    (16, "Did you mean 'happening'?"),
    (17, "not 'soon'"),
    (19, "Unknown place 'the shop'"),
    (21, "Did you mean 'Bree'? (Also on line 24.)"),
    (23, "Did you mean 'Oswin Marsh'?"),
    (26, "Did you mean 'memory.profile'?"),
    (27, "not 'lots'"),
]


def refusal(check, *arguments):
    with pytest.raises(ScenarioError) as refused:
        check(*arguments)
    return refused.value


def test_mistakes_of_shape_and_of_meaning_come_together_in_order():
    problems = refusal(check_text, BROKEN).problems
    assert [each.line for each in problems] == [line for line, _ in TOLD]
    assert all(words in each.message for each, (_, words) in zip(problems, TOLD, strict=True))


def test_every_way_in_tells_the_same(lethe):
    Path("mine.yaml").write_text(BROKEN, encoding="utf-8")
    told = str(refusal(check_scenario, "mine.yaml"))
    assert str(refusal(World.create, "world.lethe", "mine.yaml")) == told
    assert lethe("scenario", "check", "mine.yaml").err == lethe("run", "mine.yaml").err == f"Error: {told}\n"
    tool = prep_tools(lambda _: None)["village_check_scenario"]
    assert str(refusal(tool.call, {"text": BROKEN})) == told.replace("mine.yaml", "The scenario")
    assert not Path("world.lethe").exists()


@pytest.mark.parametrize(
    "text",
    [
        "villagers: Ann, Ben\nrelationships: {from: Ann, to: Ben}\nmeetings: network",
        "folk: [Ann, Ben]\nrumours: {to: Ann, text: Hi}",
        "rumours: {to: Ann, text: Hi}",
        "villagers: [Ann]\nplaces: the inn, the mill\nevents: {text: It rained., place: the mill}",
        "villagers: [Ann, Ben]\nrelationships: {from: Anne, to: Ann}",
        "villagers: [Ann]\nrumours: {to: Ann, txet: Hi}",
        "villagers: [Ann]\ninterventions: {tick: 1, kind: whisper, hearer: Ann, text: Hi}",
        "villagers: [Ann]\nrumours: {to: Ann, story: {deed: steal, what: [a, b]}}",
    ],
)
def test_one_mistake_is_one_problem(text):
    assert len(refusal(check_text, text).problems) == 1


def test_a_problem_names_its_own_file_or_its_path_in_a_map():
    Path("base.yaml").write_text("villagers: [Ann]\nrumours: {to: Zed, text: Hi}", encoding="utf-8")
    Path("mine.yaml").write_text("extends: base.yaml\n\npopulaton: 4", encoding="utf-8")
    assert [each[:2] for each in refusal(check_scenario, "mine.yaml").problems] == [("base.yaml", 2), ("mine.yaml", 3)]
    assert "at villagers[1].jbo: Unknown key" in str(
        refusal(check_scenario, {"villagers": ["A", {"name": "B", "jbo": 1}]})
    )


def test_a_huge_broken_file_is_told_of_briefly():
    told = str(refusal(check_text, "villagers:\n" + "".join(f"- {{name: V{n}, k{n}: 1}}\n" for n in range(1000))))
    assert told.startswith("The scenario has at least 201 problems. The first 50:")
    assert len(told.splitlines()) == 51
