import pytest

from lethe_api import LetheError, World, check_scenario
from lethe_core import names
from lethe_core.language import vocabulary
from lethe_core.language.vocabulary import Phrases
from lethe_core.scenarios import keys, schema
from lethe_core.scenarios.document import parse_document


@pytest.fixture
def calls(monkeypatch):
    """Counts the calls to a module's function."""

    def watch(module, name):
        seen, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: seen.append(given) or real(*given))
        return seen

    return watch


def stranger(name, **keys):
    return {"tick": 1, "kind": "stranger", "name": name, **keys}


def test_strangers_count_towards_the_limit_on_villagers():
    with pytest.raises(LetheError, match="10,001 villagers, past the limit of 10,000"):
        check_scenario({"population": 10_000, "interventions": [stranger("Zed")]})


def test_a_full_village_takes_no_stranger_from_a_god(monkeypatch):
    monkeypatch.setattr(schema, "MAX_VILLAGERS", 6)
    with World.create(None) as world:
        world.stranger("Zed")
        with pytest.raises(LetheError, match="7 villagers, past the limit"):
            world.stranger("Yan")
        assert len(world.pending()) == 1


def test_too_many_villagers_are_refused_before_any_is_read():
    with pytest.raises(LetheError, match="villagers: is 10,001 long, past the limit of 10,000"):
        check_scenario({"villagers": [{"nmae": "Ann"}] * 10_001})


def test_a_slip_that_is_repeated_is_looked_up_once_and_told_once():
    searches = keys.Keys.nearest.cache_info().misses
    with pytest.raises(LetheError, match=r"^[^\n]*Unknown key 'txte'. Did you mean 'text'\? \(100 times.\)$"):
        check_scenario({"population": 2, "rumours": [{"txte": "Hello"}] * 100})
    assert keys.Keys.nearest.cache_info().misses <= searches + 1


def test_nesting_past_the_parsers_own_limit_names_ours():
    with pytest.raises(LetheError, match="line 1: nested more than 16 deep"):
        parse_document(b"[" * 100_000, "deep.yaml")


def test_twice_the_names_and_texts_take_twice_the_work(calls):
    def work(size):
        villagers = [{"name": f"V{n}", "goals": f"watch V{n + 1}"} for n in range(size)]
        strangers = [stranger(f"S{n}", text=f"V{n} stole the thing{n}.", claim={"cause": f"V{n}"}) for n in range(size)]
        looked_at = calls(vocabulary, "bare"), calls(names, "likeness")
        assert len(check_scenario({"villagers": villagers, "interventions": strangers}).matters) > size
        return sum(map(len, looked_at))

    assert work(200) < 2.1 * work(100)


@pytest.mark.parametrize("others", [0, 5000])
def test_the_same_names_are_found_among_few_or_many(others):
    phrases = Phrases(["Ann", "Ann Lee", "The Miller", "Straße", "明", "Bob", *(f"V{n}" for n in range(others))])
    assert sorted(phrases.within("ANN LEE met a miller, STRASSE and 明")) == [
        "Ann",
        "Ann Lee",
        "Straße",
        "The Miller",
        "明",
    ]
