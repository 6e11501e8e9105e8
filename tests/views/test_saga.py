"""How a long history reads: an affair and the sect that grew from it are one story."""

import re
from copy import copy

import pytest
from msgspec.structs import replace

from lethe_core.history.records import version_of
from lethe_core.history.shelf import Notes, Shelf, Shelves
from lethe_core.village.faith.events import RiteFounded
from lethe_core.village.intent.events import Confessed, Judged
from lethe_projections.views.affairs import Affair, affairs
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.opening import opening
from lethe_projections.views.chronicle.rarities import RARITY, rarest
from lethe_projections.views.faith import name_of
from lethe_projections.views.prose import Prose
from tests.views import cases
from tests.views.test_intrigue import UNFILLED
from tests.worlds import ALONE, logged, world_of

DAYS = 250
ZEALOUS = {
    "memory.profile": "perfect",
    "belief.learning": 5,
    "rites": {"founding": 1, "worldly": 1, "gravity": 0, "brooding_days": 20, "every": 3, "teaching": 1, "days": 3},
    "inquiry.traces": 0,
    "inquiry.case": 0.3,
    "inquiry.majority": 0.3,
}


def words(chapter):
    return " ".join(map(str, chapter.lines))


@pytest.fixture(scope="module")
def wronged():
    """Di's lie has Cy convicted of Ann's killing of Zed, and a sect forms."""
    lie = {"tick": 3, "kind": "lie", "from": "Di", "to": "Hal", "text": "Di saw Cy kill Zed."}
    return cases.killing(lie, ticks=DAYS, params=ZEALOUS)


def test_the_opening_has_an_epithet_and_links_the_affair_to_its_sect(wronged):
    first = wronged.chronicle().chapters[0]

    assert first.title == "The village that wronged Cy"
    assert re.search(r"Cy the \w+ was convicted of the killing of Zed and banished, though it was Ann", words(first))
    assert any(sect.name[1:] in words(first) for sect in wronged.show().sects)


def test_an_affair_that_a_sect_grew_from_is_told_once(wronged):
    lines = [line for chapter in wronged.chronicle().chapters for line in chapter.lines]
    assert [line.event for line in lines].count(logged(wronged, "judged")[0].id) == 1


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("since", [0, 5])
def test_a_long_history_has_no_gaps_or_measures(wronged, language, since):
    story = " ".join(str(wronged.speaking(language).chronicle(since=since)).split())
    assert not UNFILLED.search(story)
    assert "mergenc" not in story


@pytest.fixture(scope="module")
def idle():
    world = world_of(params=ALONE | {"generations.enabled": True, "generations.lifespan": 50})
    world.rumour("Ann", "Ben stole the bread.")
    world.run(DAYS)
    return world.chronicle()


def test_a_rumour_that_came_to_nothing_has_one_sentence(idle):
    assert "The theft of the bread" not in [chapter.title for chapter in idle.chapters]
    assert "Nobody remembers the theft of the bread, which was never more than a rumour" in words(idle.chapters[-1])


def test_generations_are_explained(idle):
    assert re.search(r"A villager stays about (4[5-9]|5[0-5]) days, .* \d generations", idle.preface)


def test_affairs_that_are_kept_up_are_sorted_as_they_would_be_afresh(wronged, monkeypatch):
    monkeypatch.setattr("lethe_projections.views.affairs.SETTLED_DAYS", 0)
    kept, fresh = copy(wronged._branch), copy(wronged._branch)
    kept.notes, fresh.notes = Notes(Shelves().notes, kept.stream), Notes(Shelf(room=0), kept.stream)
    verdict = logged(wronged, "judged")[0].tick
    days = [*range(verdict + 3), verdict - 1, wronged.tick]

    def sorted_by(branch):
        found = [affairs(branch, branch.village(day)) for day in days]
        return [[(x.story, x.tick, x.scene, x.events) for x in each] for each in found]

    assert sorted_by(kept) == sorted_by(fresh)


def test_a_verdict_logged_with_no_culprit_is_judged_by_the_deed_of_its_affair(wronged, monkeypatch):
    branch, read = copy(wronged._branch), type(wronged._branch).logged
    branch.notes = Notes(Shelves().notes, branch.stream)

    def forgetful(*args, **keys):
        return [replace(x, culprit=None) if isinstance(x, Judged) else x for x in read(*args, **keys)]

    monkeypatch.setattr(type(branch), "logged", forgetful)
    assert affairs(branch, wronged._state(None))[0].conviction.culprit == "Ann"


@pytest.mark.parametrize(
    ("record", "epithet"),
    [
        ([("Ann", "Ann", "pardon"), ("Ann", "Ben", "exile")], "spared Ann when guilty, and banished Ann when innocent"),
        ([("Ann", "Ann", "pardon"), ("Ann", "Ann", "exile")], "spared Ann, and then thought again"),
        ([(name, "Ann", "shunning") for name in ("Ann", "Ben", "Cy", "Di")], "convicted the innocent"),
    ],
)
def test_the_rarest_story_gives_the_epithet(wronged, record, epithet):
    writer, model = Chronicler(wronged._branch, wronged._state(None), 0), logged(wronged, "judged")[0]
    by_culprit = {}
    for tick, (accused, culprit, outcome) in enumerate(record):
        verdict = replace(model, id=str(tick), tick=tick, accused=accused, culprit=culprit, outcome=outcome)
        by_culprit.setdefault(culprit, Affair(model.story, tick)).events.append(verdict)
        writer.told.add(verdict.id)
    writer.affairs = list(by_culprit.values())

    assert opening(writer, None, [], []).title == f"The village that {epithet}"
    assert not UNFILLED.search(words(opening(writer, None, [], [])))


@pytest.mark.parametrize(
    ("record", "confesses", "epithet"),
    [
        ([("Ann", "exile")], False, "banished Ann"),
        ([("Cy", "exile")], False, "drove out Cy, who was innocent"),
        ([("Cy", "exile")], True, "wrung a false confession from Cy"),
        ([("Cy", "exile"), ("Ann", "shunning")], True, "cleared the name of Cy"),
        ([("Ann", "shunning")] * 5, False, "never convicted the wrong person"),
    ],
)
def test_a_rarer_verdict_leads_before_a_commoner(wronged, record, confesses, epithet):
    writer, model = Chronicler(wronged._branch, wronged._state(None), 0), logged(wronged, "judged")[0]
    confession = Confessed(id="c", tick=0, villager="Cy", story=model.story, false=True)
    verdicts = [replace(model, accused=name, culprit="Ann", outcome=outcome) for name, outcome in record]
    writer.affairs = [Affair(model.story, 0, events=[confession] * confesses + verdicts)]

    assert opening(writer, None, [], [], rarest(writer, [])).title == f"The village that {epithet}"


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_rarity_has_its_own_epithet(language):
    say = Prose.of(language, "saga")
    kinds = RARITY.keys() - {"upside down", "unpardoned", "blind"}
    epithets = {say("rarities", kind, "epithet", name="Cy", sect="Cy", cause="Cy", count=9) for kind in kinds}
    assert len(epithets - {""}) == len(kinds)


@pytest.mark.parametrize("language", ["en", "es"])
def test_sects_that_began_alike_are_named_apart_and_after_their_own_people(wronged, language, monkeypatch):
    branch = copy(wronged.speaking(language)._branch)
    branch.notes = Notes(Shelves().notes, branch.stream)
    first = next(branch.logged(0, DAYS, RiteFounded))
    starts = [replace(first, id=str(tick), tick=tick) for tick in range(10)]
    branch.speech.name("Cy")  # the founding is read before the log is replaced
    monkeypatch.setattr(
        branch, "between", lambda low, high, *_, **__: (x for x in starts if low <= version_of(x.tick) < high)
    )

    names = {name_of(start, branch) for start in starts}
    assert len(names) == len(starts)
    assert all(first.villager in name or first.practice.custom.reason.cause in name for name in names)
