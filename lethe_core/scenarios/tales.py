"""From a god's words, and whatever is said outright of them, to a story and how it feels."""

from msgspec.structs import replace

from lethe_core.errors import LetheError
from lethe_core.language.reading import Reading, is_uncanny
from lethe_core.language.reading.cues import credit_in
from lethe_core.scenarios import intervention_forms as forms
from lethe_core.scenarios.audiences import audience
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.details import with_details
from lethe_core.scenarios.feelings import Feeling, feeling_of, usual_feeling
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.meaning_forms import ClaimForm, StoryForm
from lethe_core.scenarios.overruling import with_actor, with_claim, with_roles
from lethe_core.village.intent.state import Keeping
from lethe_core.village.interventions import Tale
from lethe_core.village.story import Story
from lethe_core.village.value import rounded

LEAST_IMPORTANCE, LEAST_CHARGE = 0.6, 0.4
USUAL_SECRECY, MILD_SECRECY = 0.8, 0.3
"""Of a secret that is given no `secrecy`, and of one that is only to be kept from some people."""

_UNTOLD = Reading(Story("tale", "person"), None, *usual_feeling("news"), None)


def tale(form: forms.TaleForm, cast: Cast, speaker: str | None = None) -> Tale:
    """`speaker` is whom "I" means."""
    reading, story = meant(form, cast, speaker)
    terms = keeping(form, cast)
    if story.actor is None and form.text and (isinstance(form, forms.WhisperForm) or is_uncanny(form.text)):
        story = replace(story, motif=_voice(story, reading, cast))
    valence, arousal, importance = _worth_telling(_feeling(story, reading, cast))
    if form.charge is not None:
        valence, arousal = form.charge, abs(form.charge)
    return Tale(
        text=form.text or "",
        story=replace(story, undated=not isinstance(form, forms.HappeningForm)),
        importance=rounded(importance if form.importance is None else form.importance),
        valence=rounded(valence),
        arousal=rounded(arousal),
        secrecy=form.secrecy or (0.0 if terms is None else USUAL_SECRECY if terms.why else MILD_SECRECY),
        deeds=cast.deeds_for(story, reading.kept),
        doubt=None if story.polarity or _roles(form) or form.claim else reading.doubt,
        keeping=terms,
        pinned=form.pinned,
        name=form.name if isinstance(form, forms.ToldForm) else None,
    )


def keeping(form: forms.SecretForm, cast: Cast) -> Keeping | None:
    if not (form.keep_from or form.reason):
        return None
    if form.secrecy == 0:
        raise LetheError("With `secrecy: 0` it is no secret. Raise that, or leave out `keep_from` and `reason`.")
    barred = audience(form.keep_from or (), cast, offstage=True)
    if barred.everyone or barred.neighbourhoods:
        raise LetheError("`keep_from` takes people and factions. To keep a thing from everyone, give `secrecy: 1`.")
    return Keeping(barred.people, barred.factions, form.reason)


def meant(form: forms.TaleForm, cast: Cast, speaker: str | None = None) -> tuple[Reading, Story]:
    """The text as it was read, and its story once the form has overruled that."""
    actor = cast.person(form.actor) if isinstance(form, forms.HappeningForm) and form.actor else None
    reading = cast.read(form.text, actor or speaker, _named(form)) if form.text else _UNTOLD
    story = reading.story
    if actor:
        story = with_actor(story, actor, reading.kept, cast)
    if isinstance(form, forms.HappeningForm) and _is_witnessed(story, form.story):
        story = replace(story, place=story.place or cast.place(form.place))
    if roles := _roles(form):
        story = with_roles(story, reading.kept, roles, cast)
    if form.claim:
        story = with_claim(story, reading.kept, form.claim, cast)
    return reading, with_details(story, form.story.details if form.story else (), cast)


def _named(form: forms.TaleForm) -> list[str]:
    """The names by which to tell which clause of the text the form speaks of."""
    roles, claim = form.story or StoryForm(), form.claim or ClaimForm()
    return [name for name in (roles.who, roles.whom, roles.what, claim.cause) if name]


def _roles(form: forms.TaleForm) -> StoryForm | None:
    """Details alone leave a text as it was read."""
    return form.story if form.story and (form.story.has_roles or not form.text) else None


def _is_witnessed(read: Story, roles: StoryForm | None) -> bool:
    """Whether the deed is done where the happening is. A denial in the chapel is not of a killing there."""
    stance = (roles and (roles.stance or (roles.by and "says"))) or (read.frame and read.frame.stance)
    return stance in (None, "saw", "found") and read.polarity != "deny" and not (roles and roles.denied)


def shortage(matter: str, cast: Cast) -> Tale:
    about = cast.lexicon["scarce"].about
    story = Story("shortage", "ordinary", thing=matter, matter=matter, polarity="affirm", verb="scarce", about=about)
    return Tale("", story, secrecy=0.0, deeds=cast.deeds_for(story), **usual_feeling("shortage")._asdict())


def departure(name: str, form: forms.DepartForm, cast: Cast) -> Tale:
    """Words that tell of something done to them are that story. Any others are a way to say that they are gone."""
    story = Story("departure", "person", other=name, verb=STOCK["departures"][form.how], words=form.text)
    feeling, reading = usual_feeling(form.how), cast.read(form.text) if form.text else _UNTOLD
    if reading.story.other == name and reading.story.polarity == "affirm":
        story = with_details(replace(reading.story, deed="departure"), (), cast)
        feeling = max(feeling, _as_read(reading), key=lambda each: each.importance)
    return Tale(form.text or "", story, secrecy=0.0, deeds=cast.deeds_for(story, reading.kept), **feeling._asdict())


def _voice(story: Story, reading: Reading, cast: Cast) -> str:
    """The motif that is made of words from nowhere."""
    topic = story.matter or reading.topic
    motifs: dict[str, str] = STOCK["motifs"]
    if topic is None or topic in cast.vocabulary.people:
        return motifs["voice"]
    return motifs["voice of"].replace("{thing}", topic)


def _feeling(story: Story, reading: Reading, cast: Cast) -> Feeling:
    is_played = story.actor in cast.setting.players and not (story.polarity or story.frame)
    if is_played and (credit := credit_in(story.words or "", story.actor or "")):
        return usual_feeling(credit)
    if story.motif and not (story.polarity or story.verb):
        return usual_feeling("omen")
    if (story.verb, story.polarity) == (reading.story.verb, reading.story.polarity):
        return _as_read(reading)
    deed = cast.lexicon.get(story.verb or "")
    if deed and (story.polarity == "affirm" or not (story.polarity or deed.about)):
        return feeling_of(deed)
    return usual_feeling({"affirm": "accusation", "deny": "denial", None: "news"}[story.polarity])


def _worth_telling(feeling: Feeling) -> Feeling:
    """Whatever a god troubles to plant should travel, however small the deed."""
    valence, arousal, importance = feeling
    return Feeling(valence, max(arousal, 2 * LEAST_CHARGE - abs(valence)), max(importance, LEAST_IMPORTANCE))


def _as_read(reading: Reading) -> Feeling:
    return Feeling(reading.valence, reading.arousal, reading.importance)
