"""`AssistantMemory`, put together from its parts."""

from lethe_api.assistant.browsing import Browsing
from lethe_api.assistant.embedding import Vectorising
from lethe_api.assistant.history import Recounting
from lethe_api.assistant.keeping import Keeping
from lethe_api.assistant.markdown import Publishing
from lethe_api.assistant.recalling import Recalling
from lethe_api.assistant.remembering import Remembering
from lethe_api.assistant.settling import Settling
from lethe_api.assistant.sorting import Sorting
from lethe_api.assistant.starting import Starting
from lethe_api.assistant.sweeping import Sweeping
from lethe_api.assistant.transfer import Transfer
from lethe_core.whole import counting


@counting
class AssistantMemory(
    Remembering,
    Recalling,
    Settling,
    Sorting,
    Browsing,
    Recounting,
    Sweeping,
    Transfer,
    Publishing,
    Keeping,
    Vectorising,
    Starting,
):
    """A fading graph memory in one SQLite file, which any number of threads and processes may share."""
