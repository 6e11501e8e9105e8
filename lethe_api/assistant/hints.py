"""What to tell someone who has found nothing."""

from collections.abc import Sequence

from lethe_api.assistant.meaning import LONGEST_TEXT, Meaning
from lethe_projections.search.spelling import is_english

MOST_NAMED = 5
FILTERED_OUT = "A memory that kind, tags, since or until left out does match: ask again without them."
ENGLISH_ONLY = "The embedder reads only English (LETHE_MEMORY_EMBEDDER=multilingual reads more): try it in English."


def elsewhere(scopes: Sequence[str]) -> str | None:
    if not scopes:
        return None
    names = ", ".join(f"'{scope}'" for scope in scopes[:MOST_NAMED])
    has = "Another scope has a match" if len(scopes) == 1 else "Other scopes have matches"
    return f'{has}: {names}. Give {"it" if len(scopes) == 1 else "one"} as the scope, or "*" for all.'


def by_keyword(meaning: Meaning, query: str, has_vector: bool, lacking: int) -> str | None:
    if has_vector and not (meaning.model.multilingual or is_english(query[:LONGEST_TEXT])):
        return ENGLISH_ONLY
    if has_vector:
        return f"{lacking:,} of the memories could be searched by keyword only, as yet." if lacking else None
    if not meaning.enabled:
        why = "the embedder is off"
    elif not meaning.reads(query):
        why = "the embedder does not read this script (LETHE_MEMORY_EMBEDDER=multilingual does)"
    else:
        why = "the embedder is not ready yet"
    return f"The search was by keyword only, because {why}: try the words that the memory would have."


def joined(*sentences: str | None) -> str | None:
    return " ".join(filter(None, sentences)) or None
