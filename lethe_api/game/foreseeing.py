"""What an edit of memory would do, found by doing it to a copy."""

from msgspec.structs import replace

from lethe_api.faculties import KEYLESS
from lethe_api.receipts import Receipt, done_receipt
from lethe_core.history import stepping
from lethe_core.history.branch import Branch
from lethe_core.minds.embedders import HashedEmbedder
from lethe_core.village.editing.acts import MemoryEdit
from lethe_core.village.interventions import Intervention
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.state import Setup
from lethe_core.village.tick import USUAL, Rules


def by_the_rules(setup: Setup) -> tuple[Mind, Embedder, Rules]:
    """The faculties for a trial, which must cost nothing."""
    return KEYLESS["rules"], HashedEmbedder(), USUAL


def with_effects(made: Receipt, branch: Branch, head: int, act: Intervention) -> Receipt:
    """A dry run's receipt, with what would come of it as things stand. No mind has a part in that."""
    if not isinstance(act, MemoryEdit):
        return made
    [done] = stepping.tried(branch.village(head), [act], by_the_rules)
    seen = done_receipt(branch, "previewed", done, None)
    effects = tuple(replace(line, event=None) for line in seen.effects)
    warning = seen.lapsed and branch.speech.phrase("edits", "would lapse", reason=seen.lapsed)
    return replace(made, lapsed=seen.lapsed, warning=warning, reached=seen.reached, effects=effects)
