"""A story as a clause: its deed, the roles around it, any denial, and any frame."""

import re

from msgspec.structs import replace

from lethe_core.language.nouns import noun
from lethe_core.language.saying.clashes import has_a_moment, is_neglect, sayable
from lethe_core.language.saying.grammar import Grammar, Mention
from lethe_core.language.saying.marking import ROLE, Marked, marked_template
from lethe_core.language.saying.phrasebook import NOBODY, Phrasebook, Scene, drawn, remembering
from lethe_core.language.saying.quoting import Wording, as_worded, grammar_for, has_any, in_scene, lowered, quotation
from lethe_core.language.saying.templates import filled
from lethe_core.language.saying.titles import incident_title
from lethe_core.language.text import sentence, stopped
from lethe_core.village.story import INDIRECT, Detail, Frame, Story

Cast = dict[str, Mention]

_PLACE_SET_OFF = re.compile(r", (?:\w+ ){1,2}\{place\}$")


class Clauses:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book
        self.words = book.node("clauses")
        self.template = remembering(self._template)
        self._wording = remembering(self._word)
        self._plain_detail = remembering(self._neutral)

    def wording(self, story: Story, scene: Scene = NOBODY) -> Wording:
        """The gist. A scene counts only for those whom the story names, so that most tellings share one wording."""
        if scene is not NOBODY:
            named = (story.actor, story.other, story.frame and story.frame.by)
            text, (me, you) = f"{story.words} {story.why} {story.thing} {story.tool}", scene
            me = me if me and (me in named or me in text) else None
            you = you if you and (you in named or you in text) else None
            scene = Scene(me, you) if me or you else NOBODY
        return self._wording(replace(story, details=(), day=0, whole=None), scene)

    def as_written(self, story: Story, scene: Scene) -> Story:
        """With the user's whole text for its words, if it has lost no part of that and the speaker can say it."""
        whole, rungs = story.whole, self.book.rungs
        if not (whole and story.words):
            return story
        rest = tuple(each for each in story.details if rungs.get(each.text, each.text) not in whole.details)
        if not {rungs.get(each.text, each.text) for each in story.details}.issuperset(whole.details):
            return story
        said = as_worded(self.book, whole.text, story.people, scene)
        if scene != NOBODY and (said is None or (scene.you and scene.you in said.sentence)):
            return story
        return replace(story, words=whole.text, details=rest, whole=None)

    def text(self, story: Story, scene: Scene = NOBODY) -> str:
        story = self.as_written(story, scene)
        gist = (
            self.book.translated(story.words)
            if story.words and scene == NOBODY
            else self.wording(story, scene).sentence
        )
        if not story.details:
            return gist
        return " ".join([stopped(gist), *self.details(story, scene)])

    def details(self, story: Story, scene: Scene) -> list[str]:
        """Its own come before any that are borrowed, so that they are not taken for the other story's."""
        return [*self.own_details(story, scene), *self.borrowed_details(story, scene)]

    def own_details(self, story: Story, scene: Scene, source: str | None = None) -> list[str]:
        if not story.details:
            return []
        own = (detail for detail in sayable(self.book, story, scene, source) if not detail.story)
        return list(dict.fromkeys(said for detail in own if (said := self._detail(detail, story, scene))))

    def borrowed_details(self, story: Story, scene: Scene) -> list[str]:
        return [self._borrowed(each, each.story, story, scene) for each in story.details if each.story]

    def _borrowed(self, detail: Detail, other: Story, story: Story, scene: Scene) -> str:
        book, words, gist = self.book, self.words["borrowed"], self.wording(other, scene)
        if not (gist.fits and other.verb):
            return stopped(book.say(words["saying"], it=quotation(book, self.wording(other).sentence).clause))
        sort = words["sight" if detail.motif and not other.about else "doing"]
        links = [*sort["any"], *(sort["dated"] if has_a_moment(story) else ())]
        return stopped(book.say(links[drawn(len(links), detail.borrowed or "")], it=gist.clause))

    def _detail(self, detail: Detail, story: Story, scene: Scene) -> str | None:
        book = self.book
        text = self._plain_detail(detail)
        if scene == NOBODY or book.stock(book.rungs.get(detail.text, detail.text)):
            return text
        said = as_worded(book, text, story.people, scene)
        if detail.verbatim:  # never left unsaid, since the hearer will know it
            return said.sentence if said and not said.quoted else book.say(self.words["quotation"], it=text)
        # Beside "I", a "he" would be somebody else.
        if set(scene) & set(story.people) and has_any(text, book.grammar, "third persons"):
            return None
        return said.sentence if said and not said.quoted else None

    def _neutral(self, detail: Detail) -> str:
        text = self.book.stock(detail.text) or self.book.translated(detail.text)
        return text if detail.verbatim and detail.text not in self.book.rungs else sentence(text)

    def _word(self, story: Story, scene: Scene) -> Wording:
        said, grammar = self._in_words(story, scene), self.book.grammar
        if not story.actor or story.actor not in scene or said.quoted or story.actor in said.sentence:
            return said
        doer = "I" if story.actor == scene.me else "you"
        return said._replace(sentence=grammar.purposed(said.sentence, doer), clause=grammar.purposed(said.clause, doer))

    def _in_words(self, story: Story, scene: Scene) -> Wording:
        if story.indirect:
            clause = self._indirect(story, scene)
            return Wording(sentence(clause), clause)
        if story.words:
            kept = as_worded(self.book, story.words, story.people, scene)
            # Nobody is spoken of to their face in the third person.
            facing = kept and story.verb and scene.you and scene.you in kept.sentence
            if kept and not facing:
                return kept
            if not facing and (not story.verb or scene.me not in story.people):
                return quotation(self.book, self.book.translated(story.words))
        tool, why = (part and in_scene(self.book, part, scene) for part in (story.tool, story.why))
        if set(scene) & set(story.people):  # beside "I" or "you", a "her" would be somebody else's
            tool, why = (None if has_any(x or "", self.book.grammar, "third persons") else x for x in (tool, why))
        story = replace(story, tool=tool, why=why)
        cast = self._cast(story, scene)
        clause = self._framed(story, story.frame, cast, scene) if story.frame else self._stated(story, cast)
        return Wording(sentence(clause), clause)

    def _indirect(self, story: Story, scene: Scene) -> str:
        """A clue, an alibi or a verdict. One's own word is given without "I say that"."""
        book, by = self.book, story.frame.by if story.frame else None
        wordings = book.node("cases", (story.verb or "").removeprefix(INDIRECT))
        whose = ("mine" if by == scene.me else "own") if by == story.actor else "sworn" if by == scene.me else ""
        whom = "me" if story.actor == scene.me else "you" if story.actor == scene.you else "by"
        return book.say(
            wordings.get(whose) or wordings.get(whom) or wordings["by"],
            by=book.maybe(by, scene),
            actor=book.mention(story.subject, scene),
            place=book.maybe(story.place),
            title=incident_title(book, story, scene),
        )

    def _template(self, verb: str | None) -> tuple[str, Grammar]:
        book = self.book
        deed = book.deeds.get(verb or "")
        own = deed.text if deed and deed.text else None
        if verb and not own and verb in book.node("deeds"):
            return book.node("deeds", verb), book.grammar
        text = book.translated(own or verb or "").removesuffix(".")
        if not own and not ROLE.search(text):
            return self.words["no deed"], book.grammar
        grammar = grammar_for(book, ROLE.sub("", text))
        # A template names its people by slots, so a first word that may be a name most likely is not.
        return lowered(book, text, (), grammar) or text[0].lower() + text[1:], grammar

    def _cast(self, story: Story, scene: Scene) -> Cast:
        book, thing = self.book, self.book.mention(story.thing or "something")
        cast = {
            "actor": book.mention(story.actor or book.unknown_doer(story), scene),
            "other": book.mention(story.other or "someone", scene),
            "thing": thing._replace(text=in_scene(book, thing.text, scene)),
            "place": book.mention(story.place or self.words["no place"]),
        }
        if story.other and story.other == story.actor:
            cast["other"] = cast["other"]._replace(named=False, reflexive=True)
        return cast

    def _marked(self, story: Story, template: str | None = None) -> tuple[Marked, Grammar]:
        template = template or self._peculiar(story)
        text, grammar = (template, self.book.grammar) if template else self.template(story.verb)
        return marked_template(text, grammar, placed=bool(story.place)), grammar

    def _peculiar(self, story: Story) -> str | None:
        """The wording of a deed for this sort of doer or thing, if it has one of its own."""
        kind = story.thing and noun(story.thing).kind
        wordings: dict[str | None, str] = (
            self.words["by neglect"] | self.words["by neglect of"].get(kind, {})
            if is_neglect(self.book, story)
            else self.words["by causes"].get(story.actor, {})
        )
        if not story.place and story.verb in self.words["unplaced"]:
            return str(self.words["unplaced"][story.verb])
        by_kind = self.words["by kinds"].get(story.verb)
        suits = by_kind and kind in by_kind["kinds"]
        return wordings.get(story.verb) or (by_kind["text"] if suits else None)

    def _affirmed(self, story: Story, cast: Cast) -> str:
        marked, grammar = self._marked(story)
        return self._circumstanced(filled(marked.parts, cast, grammar), story)

    def _circumstanced(self, clause: str, story: Story) -> str:
        book, template = self.book, self.template(story.verb)[0]
        parts = [clause]
        if story.tool:
            parts.append(book.say(self.words["tool"], tool=book.name(story.tool)))
        if story.place and story.place != story.thing and "{place}" not in template:
            relation = self.words["places"].get(story.verb)
            parts.append(book.say(relation, place=book.mention(story.place)) if relation else book.where(story.place))
        if story.when and not has_any(template, book.grammar, "times"):
            parts[-1] += "," if story.place and _PLACE_SET_OFF.search(template) else ""
            parts.append(book.when(story.when))
        return " ".join([*parts, book.translated(story.why)] if story.why else parts)

    def _stated(self, story: Story, cast: Cast) -> str:
        say, words = self.book.say, self.words
        done = self.has_doer(story.verb)
        if story.polarity != "deny":
            clause = self._affirmed(story, cast | {"actor": self._subject(story, cast["actor"])})
            return say(words["caused"], it=clause, **cast) if story.actor and not done else clause
        if story.verb == "be at":
            return say(words["alibi"], it=self._affirmed(story, cast), **cast)
        if story.actor and not done:
            return say(words["not caused"], it=self._affirmed(story, cast), **cast)
        marked, grammar = self._marked(story)
        if marked.subject != "actor" or grammar is not self.book.grammar:
            return say(words["untrue"], it=self._affirmed(story, cast))
        actor = cast["actor"]
        # What follows "who" is in the third person, whoever is meant.
        unsaid = actor._replace(text="", named=True, pronoun=actor.pronoun if actor.named else None)
        deed = self._affirmed(story, cast | {"actor": unsaid})
        cleft = "nobody" if not story.actor else "person" if story.actor_kind == "person" else "cause"
        return say(words["denied"][cleft], deed=deed, **cast)

    def _subject(self, story: Story, actor: Mention) -> Mention:
        """Where the verb shows that it is "I", a language may do without the word."""
        marked, grammar = self._marked(story)
        if actor.pronoun != "I" or marked.subject != "actor" or not grammar.data["drops subjects"]:
            return actor
        return actor._replace(implied=grammar.conjugated(marked.verb, "1s") != marked.verb)

    def has_doer(self, verb: str | None) -> bool:
        template = self.template(verb)[0]
        return "{actor}" in template or "{cause}" in template

    def _framed(self, story: Story, frame: Frame, cast: Cast, scene: Scene) -> str:
        book = self.book
        by, denied = book.maybe(frame.by, scene), story.polarity == "deny"
        stance = "says" if (frame.stance == "saw" and denied) else frame.stance
        words = self.words["frames"][stance]
        if stance == "found" and not denied and not story.actor and story.verb in self.words["findings"]:
            return self._found(story, cast, by)
        if stance == "saw" and frame.by != story.subject and (sighted := self._sighted(story, cast, by)):
            return sighted
        if stance == "denies" and denied and frame.by == story.actor == scene.me:
            return self._stated(story, cast)
        if by is None:
            return book.say(words["nobody"], it=self._stated(story, cast))
        if frame.by == story.actor and stance in self.words["own"] and (own := self._own(story, cast, stance)):
            return own
        for role, name in (("actor", story.actor), ("other", story.other)):
            if name == frame.by and by.pronoun in ("he", "she"):
                cast[role] = cast[role]._replace(named=False)
        return book.say(words["by"], by=by, it=self._stated(story, cast))

    def _found(self, story: Story, cast: Cast, by: Mention | None) -> str:
        finder = by or self.book.mention("someone")
        marked, grammar = self._marked(story, self.words["findings"][story.verb])
        return self._circumstanced(filled(marked.parts, cast | {"actor": finder}, grammar), replace(story, verb="find"))

    def _sighted(self, story: Story, cast: Cast, by: Mention | None) -> str | None:
        doing = self._doing(story, cast) if story.verb != "be at" else None
        return self.book.say(self.words["sighted"]["by" if by else "nobody"], by=by, doing=doing, actor=cast["actor"])

    def _doing(self, story: Story, cast: Cast) -> str | None:
        """The deed without its subject, if it can be said so."""
        marked, grammar = self._marked(story)
        if marked.subject != "actor" or grammar is not self.book.grammar:
            return None
        if grammar.data["implied"] and not grammar.implied(marked.verb or ""):
            return None
        return self._affirmed(story, cast | {"actor": cast["actor"]._replace(implied=True)})

    def _own(self, story: Story, cast: Cast, stance: str) -> str | None:
        """Someone's word on their own deed, without naming them twice."""
        denies = story.polarity == "deny" and story.verb != "be at"
        words = self.words["own"]["denies" if denies else "says" if stance == "denies" else stance]
        return self.book.say(words, by=cast["actor"], doing=self._doing(story, cast))
