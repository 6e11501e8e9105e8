"""Every pack can say everything that English can."""

import pytest

from lethe_core.language.lexicon import stock_deeds
from lethe_core.language.packs import ENGLISH, PACKS
from lethe_core.language.saying.grammar import PERSONS, grammar_of
from lethe_core.language.saying.marking import marked_template
from lethe_core.language.saying.templates import slots_of
from lethe_core.village.story import ASKING

OTHERS = [pack for pack in PACKS if pack != ENGLISH]
FILES = ["deeds", "clauses", "titles", "beliefs", "doctrines", "thoughts", "talk", "faith", "sects"]
OWN = {("places",), ("by causes",), ("uncounted",), ("sighted",)}
"""Which words take a preposition, a verb or a construction of their own is each language's affair."""


def slots(node, path=()):
    if path in OWN:
        return {}
    if isinstance(node, dict):
        return {key: used for name, child in node.items() for key, used in slots(child, (*path, name)).items()}
    return {path: {slots_of(variant) for variant in ([node] if isinstance(node, str) else node)}}


@pytest.mark.parametrize("pack", OTHERS)
@pytest.mark.parametrize("file", FILES)
def test_a_pack_has_the_same_keys_and_slots_as_english(pack, file):
    assert slots(pack.file(file)) == slots(ENGLISH.file(file))


@pytest.mark.parametrize("pack", PACKS)
def test_a_grammar_has_every_list_and_whole_rows(pack):
    grammar, english = pack.file("grammar"), ENGLISH.file("grammar")
    assert (grammar.keys(), grammar["words"].keys()) == (english.keys(), english["words"].keys())
    assert slots(grammar["pronouns"]) == slots(english["pronouns"])
    assert {len(row.split()) for row in grammar["irregular"] + grammar["endings"]} == {len(PERSONS)}


@pytest.mark.parametrize("pack", PACKS)
def test_each_deed_is_worded_with_the_roles_that_it_needs(pack):
    assert pack.file("deeds").keys() == {*stock_deeds(), *ASKING}
    for name, deed in stock_deeds().items():
        used = slots_of(pack.file("deeds")[name])
        assert used - {"actor", "place"} == set(deed.needs) - {"place"}, name
        assert ("actor" in used) == (deed.doer != "none"), name


@pytest.mark.parametrize("pack", PACKS)
def test_the_grammar_finds_each_deeds_verb_and_leaves_its_third_person_alone(pack):
    grammar = grammar_of(pack)
    for template in pack.file("deeds").values():
        if template.startswith("{"):
            marked = marked_template(template, grammar)
            assert marked.subject, template
            assert grammar.conjugated(marked.verb, "3s") == marked.verb


@pytest.mark.parametrize("pack", PACKS)
def test_every_trouble_has_a_title(pack):
    assert {deed.about for deed in stock_deeds().values() if deed.about} <= pack.file("titles")["deeds"].keys()
