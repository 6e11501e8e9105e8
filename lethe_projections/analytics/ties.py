"""One day's rows of the `ties` table."""

from lethe_core.history.branch import Branch
from lethe_projections.analytics import parts, query, tables
from lethe_projections.analytics.definitions import needs_of

_QUERY = """
select villager, toward, kind, linked, weight, trust, affinity, began, since from ties
where until is null order by villager, toward
"""


def ties(branch: Branch, tick: int) -> query.Rows:
    """They have no sentence in them, so the log is not put into words."""
    needs = needs_of(["ties"])
    with tables.over({branch: tick}, parts.wordless(branch, tick, needs.types), [], needs) as connection:
        return query.run(connection, _QUERY)
