"""The list, the table and the brief, by every way in."""

import csv
import gzip
import io
from pathlib import Path

import msgspec
import pytest
from markdown_it import MarkdownIt

from lethe_api import LetheError, World
from lethe_api.mcp.desk_tools import desk_tools
from lethe_projections.views.desk.dice import dice_named, shared_out
from tests.formats.contents import SAMPLES
from tests.worlds import ALONE, MEEK, world_of

SECRET, TALE = "Ann stole the bread.", "Kestra stole the bread."
HOSTILE = "=HYPERLINK(1) | <img src=x onerror=alert(1)> [a](http://example.com) *b* `c` \\| &amp;"


@pytest.fixture(scope="module")
def town():
    world = world_of(
        {
            "villagers": [{"name": "Ann"}, {"name": "Ben", "workplace": "the mill"}, "Cy", "Di", "Ed"],
            "players": [{"name": "Kestra", "notes": "Owes the Guild."}, "Borin"],
            "places": ["the inn", "the mill"],
            "matters": ["the bread"],
            "factions": [{"name": "the Guild", "members": ["Di", "Ed"]}],
            "interventions": [
                {"tick": 1, "kind": "happening", "text": SECRET, "witnesses": ["Cy"], "secrecy": 0.9},
                {"tick": 1, "kind": "rumour", "to": "Ben", "text": "The mill is haunted."},
                {"tick": 3, "kind": "say", "from": "Borin", "to": ["Ben", "Di", "Ed"], "text": TALE, "lie": True},
            ],
        },
        4,
        params=ALONE | MEEK | {"memory.profile": "perfect"},
    )
    with world:
        yield world


def texts(entries):
    return [each.text for each in entries]


def test_the_list_says_who_tells_and_who_hides_each_thing(town):
    found = {each.text: (each.verdict, each.said_by, each.hidden_by, each.secret) for each in town.desk().rumours}

    assert next(iter(found)) == TALE
    assert found[TALE] == ("lie", ("Ben", "Di", "Ed"), (), False)
    assert found[SECRET] == ("true", (), ("Ann", "Cy"), True)


def test_the_list_can_be_narrowed(town):
    assert texts(town.desk("kestra").rumours) == texts(town.desk(by="guild").rumours) == [TALE]
    assert texts(town.desk(verdict="a lie").rumours) == texts(town.desk(limit=1).rumours) == [TALE]
    assert texts(town.desk("theft", at=2).rumours) == [SECRET]
    assert "The mill is haunted." in texts(town.desk(place="mill").rumours)
    assert (town.desk("dragons").total, town.desk(limit=1).total) == (0, 3)


@pytest.mark.parametrize("bad", [{"by": "Bne"}, {"place": "moon"}, {"verdict": "maybe"}, {"limit": 0}, {"about": " "}])
def test_a_bad_filter_is_refused(town, bad):
    with pytest.raises(LetheError):
        town.desk(**bad)


def test_small_talk_waits_until_it_is_asked_for():
    world = world_of("campaign", 20)

    assert not any(each.small_talk for each in world.desk().rumours)
    assert world.desk(everything=True).rumours[-1].small_talk


def test_open_talk_and_its_table_have_no_secret_verdict_or_id(town):
    table = town.rumour_table(verdicts=False)
    shown = msgspec.json.encode([town.talk(), table, table.markdown(), table.csv()]).decode()

    assert not [word for word in ("Ann", "Borin", "lie", "ruling", "Verdict", "i3-", "m3-") if word in shown]
    assert texts(table.rows) == texts(town.rumour_table().rows)


def test_a_table_is_weighted_by_how_many_say_each_thing(town):
    rows = town.rumour_table("D20").rows

    assert [(row.low, row.high, row.ruling.verdict) for row in rows] == [(1, 15, "lie"), (16, 20, "false")]


@pytest.mark.parametrize("die", ["d2", "d4", "D6", 8, "1d12", " 20 ", "d66", "d%", "d100", "2d6", "3d6", "2 d 10"])
@pytest.mark.parametrize("weights", [[1], [9, 1], [200, 1, 1], [5, 4, 3, 3, 2, 1, 1], [1] * 11, [*range(36, 0, -1)]])
def test_every_result_is_in_one_row_and_the_heavier_has_the_better_odds(die, weights):
    dice = dice_named(die)
    runs = shared_out(dice, weights[: len(dice.results)])
    odds = [sum(dice.ways[run.start : run.stop]) for run in runs]

    assert sorted(place for run in runs for place in run) == [*range(len(dice.results))]
    assert odds == sorted(odds, reverse=True)
    assert min(odds) > 0


def test_two_dice_have_their_real_odds():
    assert dice_named("2d6")[1:] == ((*range(2, 13),), (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1))


@pytest.mark.parametrize("die", ["", "d1", "d0", "0d6", "d6+1", "d-4", "d2.5", "d100000", "99d6", "coin", True])
def test_what_is_no_die_is_refused(town, die):
    with pytest.raises(LetheError, match="d20"):
        town.rumour_table(die)


def test_a_table_may_have_no_rumours_or_more_than_fit():
    world = world_of(params=ALONE)
    assert [(row.low, row.high, row.said_by) for row in world.rumour_table("d6").rows] == [(1, 6, ())]

    world.report(*({"kind": "rumour", "to": "Ann", "text": f"There are {n} comets."} for n in range(2, 9)))
    assert (len(world.rumour_table("d4").rows), world.rumour_table("d4").left_out) == (4, 3)


def test_a_users_text_stays_text():
    world = world_of(params=ALONE, name="<b>Town</b>", rumours=[{"to": "Ann", "text": f"{HOSTILE}\n# more"}])
    [said], reader = world.talk().sayings, MarkdownIt().enable("table")

    for page in (world.rumour_table().markdown(), world.brief().markdown()):
        inline = [child for token in reader.parse(page) for child in token.children or ()]
        assert {each.type for each in inline} <= {"text", "strong_open", "strong_close"}
        assert any(" ".join(said.text.split()) in each.content for each in inline)
    [_, row] = csv.reader(io.StringIO(world.rumour_table().csv()))
    assert row[:2] == ["1", "20"]
    assert row[2].startswith("'=HYPERLINK")


def test_the_brief_has_what_changed_and_what_each_knows_hides_and_thinks(town):
    brief = town.brief(since=2)
    stories, people = {each.text: each for each in brief.stories}, {each.name: each for each in brief.villagers}
    tale, secret = stories[TALE], stories[SECRET]

    assert [line.quote for line in brief.changes] == [TALE]
    assert (tale.new, tale.reached, secret.new, secret.reached) == (True, ("Ben", "Di", "Ed"), False, ())
    assert [(each.story, each.why) for each in people["Ann"].hides] == [(secret.number, "guilt")]
    [kestra, _] = people["Di"].opinions
    assert (people["Di"].knows, kestra.stories, kestra.was) == ((tale.number,), (tale.number,), ())
    assert kestra.regard[0] in ("blames", "suspects")


def test_one_villager_or_player_can_be_had_in_full(town):
    assert [each.name for each in town.brief("cy").villagers] == ["Cy"]
    assert texts(town.brief("Borin").stories) == texts(town.brief("Kestra").stories) == [TALE]
    assert "Owes the Guild." in town.brief("Kestra").markdown()
    for bad in ({"of": "Nobody"}, {"since": 5}, {"since": -1}):
        with pytest.raises(LetheError):
            town.brief(**bad)


def test_the_brief_of_a_large_town_is_still_a_page():
    brief = world_of("campaign", 8, population=60).brief()

    assert (len(brief.villagers), brief.more_villagers) == (25, 35)
    assert len(brief.markdown().splitlines()) <= 65


def test_a_world_of_format_1_has_a_desk():
    Path("old.lethe").write_bytes(gzip.decompress((SAMPLES / "1" / "world.lethe.gz").read_bytes()))
    with World.open("old.lethe") as world:
        assert "It was Dmitri, not Greta." in world.brief().markdown()
        assert world.rumour_table("d8").rows[-1].high == 8


def test_the_commands_print_or_write_each_form(lethe):
    lethe("run", "campaign", "--ticks", 5)

    assert "Kept secret by Aldric" in lethe("rumours").out
    assert "Aldric hid" not in lethe("rumours", "--no-verdicts").out
    assert "mentira" in lethe("rumours", "--language", "es").out
    assert lethe("rumours", "Borin", "--at", 0, "--json").json["rumours"][0]["verdict"] == "false"
    assert "| d20 | Rumour | Said by | Verdict | Why |" in lethe("rumours", "--table", "d20").out
    assert "Who knows what" in lethe("brief", "--since", 2).out
    assert lethe("brief", "--markdown").out.startswith("# Harrowmere")

    assert lethe("rumours", "--table", 6, "--out", "table.csv").code == 0
    assert Path("table.csv").read_text(encoding="utf-8-sig") == lethe("rumours", "--table", 6, "--csv").out
    for bad in (["table.csv"], ["world.lethe", "--force"], ["no/t.md"], ["t.md", "--csv"]):
        assert lethe("rumours", "--table", 6, "--out", *bad).code == 2


def test_the_tools_give_the_same(town):
    tools = desk_tools(lambda _: town)

    assert tools["village_rumours"].call({"verdict": "lie"}) == town.desk(verdict="lie").to_dict()
    assert tools["village_table"].call({"die": 8})["lines"] == town.rumour_table(8).markdown().splitlines()
    assert tools["village_brief"].call({"since": 2})["lines"] == town.brief(since=2).markdown().splitlines()
