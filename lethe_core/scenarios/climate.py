"""The stock that suits a world. It never rains on a submarine, and no bird circles a space station."""

from collections.abc import Iterable

from lethe_core.language.nouns import is_open_air
from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.schema import Scenario


def stock_for(places: Iterable[str]) -> Scenario:
    """The defaults, less whatever needs the open air if none of the places is known to lie in it."""
    stock, outdoor = defaults(), frozenset(STOCK["open air"])
    if any(map(is_open_air, places)):
        return stock
    happenings = []
    for form in stock.happenings or []:
        causes = [cause for cause in form.causes if cause not in outdoor]
        if form.deed not in outdoor and (causes or not form.causes):
            happenings.append(form.model_copy(update={"causes": causes}))
    details = [form for form in stock.details or [] if form.rungs[0] not in outdoor]
    return stock.model_copy(update={"happenings": happenings, "details": details})
