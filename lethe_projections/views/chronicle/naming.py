"""First mentions: a successor's surname is given once in a chapter, and an unseen power is explained once.

The packs cannot use pronouns, since few villagers have any.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from lethe_core.language.text import capital
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.chronicle.cults import figure_of
from lethe_projections.views.chronicle.sects import families
from lethe_projections.views.prose import Line

_WORD = re.compile(r"\w+")


def familiar(writer: Chronicler, chapters: Sequence[Chapter]) -> Iterator[Chapter]:
    """Unless the given name is another's too, in that chapter or in any title. Sects keep their names whole."""
    sects = [family.name(sect.start.id) for family in families(writer) for sect in family.members]
    text = "\n".join(str(part) for chapter in chapters for part in (chapter.title, *chapter.lines))
    words = set(_WORD.findall(text))
    everyone = {*writer.people, *sects, *map(capital, sects)}
    names = [name for name in everyone if words.issuperset(_WORD.findall(name)) and name in text]
    names.sort(key=lambda name: (-len(name), name))
    anyone = re.compile(rf"\b(?:{'|'.join(map(re.escape, names)) or '(?!)'})\b")
    titled = {name for chapter in chapters for name in anyone.findall(chapter.title)}
    for chapter in chapters:
        met = titled.union(*(anyone.findall(str(line)) for line in chapter.lines)) & writer.people.keys()
        bearers = Counter(name.split()[0] for name in met)
        short = {
            name: given
            for name in met
            if writer.people[name].generation and bearers[given := name.split()[0]] == 1
            if given in writer.village.setting.given_names
        }
        yield Chapter(title=chapter.title, lines=tuple(_shortened(chapter.lines, anyone, short)))


def glossed(writer: Chronicler, chapters: Sequence[Chapter]) -> Iterator[Chapter]:
    """Whoever a sect blames is introduced. A shade needs no gloss, since it bears a name that the reader knows."""
    reasons = {reason for family in families(writer) for sect in family.members for reason in sect.reasons}
    titles = " ".join(chapter.title for chapter in chapters)
    strangers = {
        writer.say.speech.claim(x): x.cause
        for x in reasons
        if x.cause in writer.people and writer.who(x.cause) not in titles
    }
    powers = {x.cause for x in reasons if x.supernatural and figure_of(writer, x.cause) == x.cause}
    unmet = sorted(map(writer.say.name, powers))

    def gloss(line: Line) -> Line:
        met = [name for name in unmet if name.split(maxsplit=1)[-1] in str(line)]  # its article may be contracted
        blamed = sorted({name for creed, name in strangers.items() if creed in line.text})
        remarks = [writer.saga("stranger", who=writer.who(x)) for x in blamed if writer.first_time(f"stranger {x}")]
        if met:
            remarks.append(capital(writer.saga("unseen power", **writer.saga.names(met))))
        unmet[:] = [name for name in unmet if name not in met]
        return replace(line, aside=" ".join(filter(None, [line.aside, *remarks])) or None)

    for chapter in chapters:
        yield Chapter(title=chapter.title, lines=tuple(map(gloss, chapter.lines)))


def _shortened(lines: Sequence[Line], anyone: re.Pattern[str], short: dict[str, str]) -> Iterator[Line]:
    """Quotations are left as they are."""
    known: set[str] = set()

    def called(found: re.Match[str]) -> str:
        name = short.get(found[0], found[0]) if found[0] in known else found[0]
        known.add(found[0])
        return name

    for line in lines:
        yield replace(line, text=anyone.sub(called, line.text), aside=line.aside and anyone.sub(called, line.aside))
