"""The verdict on a story as someone has it today, against what happened and not against how it began."""

from functools import cached_property

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.language.speech import Speech
from lethe_core.language.text import sentence
from lethe_core.scenarios.cast import Cast
from lethe_core.village.intent.events import Confessed
from lethe_core.village.state import Account, Village
from lethe_core.village.story import Frame, Root, Story
from lethe_projections.views.desk.accounts import of_account, of_denial
from lethe_projections.views.desk.findings import Finding, unfounded
from lethe_projections.views.desk.findings import Verdict as Verdict
from lethe_projections.views.desk.plain_words import by_its_sense, by_its_words
from lethe_projections.views.desk.record import Fact, Record, is_only_said
from lethe_projections.views.desk.sequels import of_sequel
from lethe_projections.views.desk.whereabouts import of_alibi, of_sighting
from lethe_projections.views.desk.wording import affirmed
from lethe_projections.views.intrigue import Invention, lie_in
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View


class Ruling(View, frozen=True, kw_only=True):
    verdict: Verdict
    reason: str
    happened: str | None
    """What really happened, if anything of the kind did."""
    happening: str | None
    """The id of that."""
    unfounded: bool
    """Whether the log has nothing either way, as with a past that no happening tells of."""
    liar: str | None
    """Who began it as a lie, even if it has since become something else."""

    def worded(self, speech: Speech) -> str:
        return f"{sentence(speech.phrase('desk', 'verdicts', self.verdict))} {self.reason}"


class Judge:
    """For one village on one day. The log is read only when a verdict is first wanted."""

    def __init__(self, branch: Branch, village: Village) -> None:
        self.record = Record(branch, village)
        self._branch, self._village, self._say = branch, village, Prose(branch.speech, "desk")
        self._rulings: dict[tuple[object, ...], tuple[Ruling, bool]] = {}

    def ruling(self, account: Account) -> Ruling:
        return self._ruled(account)[0]

    def on_origin(self, key: str) -> Ruling:
        """On a story that somebody still holds, as it began."""
        origin = self._village.origins[key]
        story, root = origin.story, Root("seen", key)
        return self.ruling(
            Account(origin=key, text=origin.text, story=story, root=root, importance=0, valence=0, arousal=0)
        )

    def is_nearly_true(self, account: Account) -> bool:
        """Whether it is true, or wrong only in its time or its trimmings."""
        return self._ruled(account)[1]

    def _ruled(self, account: Account) -> tuple[Ruling, bool]:
        key = (account.story, account.origin, account.root, account.text)
        if key not in self._rulings:
            self._rulings[key] = self._rule(account)
        return self._rulings[key]

    def _rule(self, account: Account) -> tuple[Ruling, bool]:
        found = self._finding(account.story, account.text, account.origin)
        lie = self._lie_behind(account, found)
        if lie:
            found = self._as_a_lie(found, account, lie)
        ruling = Ruling(
            verdict=found.verdict,
            reason=found.reason,
            happened=self.record.words(found.fact) if found.fact else None,
            happening=found.fact.id.split()[0] if found.fact else None,
            unfounded=found.unfounded,
            liar=lie.liar if lie else None,
        )
        return ruling, found.verdict == "true" or (found.slight and found.verdict != "lie")

    def _finding(self, story: Story, text: str, key: str) -> Finding:
        record, say, origin = self.record, self._say, self.record.origin(key)
        if story.indirect:
            return of_sequel(record, say, story, self._branch.event(key, self._village.tick))
        if origin and not _is_of_another_deed(origin):
            return of_account(record, say, story, origin)
        found = self._of_content(story, story.words or text or say.speech.story(story.gist()))
        said = origin.story if origin else self._confession(key)
        if found.verdict == "false" and said and said.frame and said.actor == story.actor:
            return found.but("partly true", say("why", "said", said.frame.stance, name=said.frame.by or "someone"))
        return found

    def _confession(self, key: str) -> Story | None:
        event = self._branch.event(key, self._village.tick)
        return event.story if isinstance(event, Confessed) else None

    def _of_content(self, story: Story, text: str) -> Finding:
        """What it says, whoever is said to say it."""
        record, say = self.record, self._say
        if story.verb == "be at" and story.actor:
            if story.polarity == "deny":
                return of_alibi(record, say, story)
            return of_sighting(record, say, story.actor, story.place, story.day)
        if story.verb and story.polarity == "deny":
            return of_denial(record, say, story, record.incident(story))
        if story.verb:
            found = of_account(record, say, story, None)
            return (found.unfounded and not found.fact and by_its_words(record, say, story, text)) or found
        worded = by_its_words(record, say, story, text)
        if worded and not worded.unfounded:
            return worded
        negated = story.polarity is None and story.words and affirmed(text) != text
        sensed = self._of_negation(story, text) if negated else by_its_sense(record, say, story, text)
        return sensed or worded or unfounded(say)

    def _of_negation(self, story: Story, text: str) -> Finding | None:
        """That a deed was not done is true if it was not. Other words are no truer for having a "not" in them."""
        plain = affirmed(text)
        opposite = replace(self._cast.read(plain).story, day=story.day, undated=True)
        if opposite.verb:
            found: Finding | None = self._of_content(opposite, plain)
        else:
            found = by_its_sense(self.record, self._say, opposite, plain)
        if found is None or (found.unfounded and opposite.verb not in self._cast.lexicon):
            return None
        return found._replace(verdict="true" if found.verdict == "false" else "false", unfounded=False)

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._village.setting, tuple(self._village.villagers))

    def _lie_behind(self, account: Account, found: Finding) -> Invention | None:
        """The lie that its culprit came from, or else the one that it began as."""
        for key in (account.root.event,) * (account.root.kind == "lie") + (account.origin,):
            if origin := self.record.origin(key):
                story = origin.story
                own_denial = story.polarity == "deny" and story.frame and story.frame.by == story.actor
                if own_denial and found.fact and self.record.did(story, found.fact.story):
                    return Invention(story.subject, origin.tick, story)
            elif lie := lie_in(self._branch.event(key, self._village.tick)):
                return lie
        return None

    def _as_a_lie(self, found: Finding, account: Account, lie: Invention) -> Finding:
        """It stays one for as long as it says what the liar said, or tells of a thing that the liar invented."""
        story, slots = account.story, {"name": self._say.name(lie.liar), "tick": lie.tick}
        intact = (story.actor, story.polarity) == (lie.story.actor, lie.story.polarity)
        if found.verdict == "true" and intact and not _is_established(found, story, lie.liar):
            return Finding("lie", self._say("lies", "made up", **slots), found.fact)
        if found.verdict == "true":
            return found.but("true", self._say("lies", "lucky" if intact else "came true", **slots))
        if intact or (found.verdict == "false" and found.fact is None):
            return found.but("lie", self._say("lies", "made up" if intact else "changed", **slots))
        return found.but(found.verdict, self._say("lies", "drifted", **slots))


def _is_established(found: Finding, story: Story, liar: str) -> bool:
    """A liar knows what they saw, and may know what they did where the log is silent."""
    if story.frame == Frame("saw", liar) and not story.indirect:
        return False
    return found.fact is not None and bool(found.fact.story.actor or story.polarity != "deny")


def _is_of_another_deed(fact: Fact) -> bool:
    """Whether the happening is only a word on some deed, such as a charge, a denial or a proof."""
    story = fact.story
    return bool(story.verb or story.polarity) and (is_only_said(story) or story.is_proof)
