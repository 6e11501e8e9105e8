"""Rare events that views need from all of history. They have an index of their own."""

import re
from typing import NamedTuple

LANDMARKS = (
    *("founded", "configured", "intervened", "lapsed", "gods_clashed", "arrived", "left", "happened"),
    "tuned",
    *("doctrine_named", "doctrine_shifted", "doctrine_died"),
    *("scene_left", "inquiry_began", "inquiry_ended", "questioned", "searched", "withheld", "traces_removed"),
    *("lied", "testified", "confessed", "found", "caught", "accused", "judged", "sentence_ended"),
    *("rite_founded", "broke_away", "prophet_rose", "prophesied", "prophecy_reckoned"),
    *("sect_named", "sect_shifted", "sect_reformed", "founders_outlived", "sect_ended"),
)

_COMMONEST = ("went", "slept", "remembered", "rehearsed", "talked", "belief_confirmed", "told", "beliefs_shaken")
_CONDITION = " AND ".join(
    [*(f"topic <> {topic!r}" for topic in _COMMONEST), f"({' OR '.join(f'topic = {topic!r}' for topic in LANDMARKS)})"]
)
"""SQLite works this out for every row that it inserts, so most are let go early. For IN it would build a table."""

CREATE_INDEX = f"CREATE INDEX landmarks ON stored_events (originator_id, topic, originator_version) WHERE {_CONDITION}"


class Index(NamedTuple):
    """The one that a file was made with. An older file's has fewer topics."""

    topics: frozenset[str]
    condition: str
    """A query must repeat it to use the index."""


def index_of(definition: str) -> Index:
    return Index(frozenset(re.findall(r"topic = '(\w+)'", definition)), definition.partition(" WHERE ")[2])
