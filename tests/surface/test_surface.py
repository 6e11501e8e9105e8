"""A program written against a release keeps working."""

import pytest

from lethe_api import World
from tests.surface import python_api
from tests.surface.surface import breaks, released, today


def test_nothing_that_was_released_has_gone():
    assert released()
    assert breaks(released(), today()) == []


def ask(self, name, question, *, trust=0, mind=0, at=0, by=0, remember=0, id=0, earlier=0, loudly=0): ...
def ask_without_trust(self, name, question, *, mind=None, at=None): ...
def ask_the_other_way_round(self, question, name, *, trust=None, mind=None, at=None): ...
def ask_needing_more(self, name, question, *, by, trust=None, mind=None, at=None): ...


def python_breaks():
    before = {fact for fact in released() if fact.startswith(("class ", "member ", "function ", "event "))}
    return breaks(before, set(python_api.facts(fact.split()[1] for fact in before if fact.startswith("class "))))


@pytest.mark.parametrize(
    ("changed", "noticed"),
    [
        (ask_without_trust, "gone: function lethe_api.World.ask takes trust="),
        (ask_the_other_way_round, "gone: function lethe_api.World.ask takes name in place 0"),
        (ask_needing_more, "new: function lethe_api.World.ask needs by"),
    ],
)
def test_a_call_that_would_now_fail_is_noticed(monkeypatch, changed, noticed):
    monkeypatch.setattr(World, "ask", changed)
    assert noticed in python_breaks()


def test_a_member_that_has_gone_is_noticed(monkeypatch):
    monkeypatch.delattr(World, "revision")
    assert python_breaks() == ["gone: member lethe_api.World.revision"]


def test_an_argument_that_may_be_left_out_is_no_break(monkeypatch):
    monkeypatch.setattr(World, "ask", ask)
    assert python_breaks() == []


def test_only_a_new_kind_of_body_may_need_a_new_key():
    before = {"body", "body .kind can be old"}
    demands = {f"body needs key where body .kind can be {kind}" for kind in ("old", "new")}
    assert breaks(before, before | demands) == ["new: body needs key where body .kind can be old"]
