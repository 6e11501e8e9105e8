"""Every number in the rules, with its range and meaning. `--set memory.profile=perfect` reaches any of them.

A mechanism is switched off by its `enabled` flag, or by setting its rate to 0.
"""

from typing import Literal

from lethe_core.village.faith import params as faith
from lethe_core.village.intent import params as intent
from lethe_core.village.tunable import Group, Scalar, choice, number

SWITCH = "Under the human profile, only 0 means anything: off."


class MemoryParams(Group):
    profile: Literal["human", "classic", "perfect"] = choice(
        "human", "Parts that fade and are guessed; slow decay with rewrites at thresholds; or no decay at all."
    )
    curve: str = choice("", "The name of a forgetting curve of your own, to take the place of the profile's.")
    decay_rate: float = number(1.0, "Multiplies the speed of every forgetting curve.", high=100)
    human_rate: float = number(2.96, "Units of age in a day. Only for the human profile.", high=100)
    classic_rate: float = number(0.0095, "Daily rate of decay, before salience slows it. Only for classic.", high=10)
    salience: float = number(2.0, "How much importance and emotion slow decay.", high=20)
    relevance_to_self: float = number(0.15, "Importance added when a story touches one's self or goal.")
    rehearsal: float = number(0.2, f"Share of lost fidelity that a retelling wins back. {SWITCH}")
    rehearing: float = number(0.1, f"Share of lost fidelity that hearing it again wins back. {SWITCH}")
    source_loss: float = number(0.55, f"Fidelity below which hearsay feels witnessed. {SWITCH}")
    doubt: float = number(0.5, "How closely confidence follows fidelity down, in a calm memory.", high=2)
    forgetting: bool = choice(True, "Whether memories are ever lost.")
    forget_below: float = number(0.06, "Fidelity below which consolidation lets a memory go.")
    capacity: int = number(40, "Most memories a villager holds overnight.", 1, 10_000)
    same_days: int = number(5, "Most days between two like stories that are taken for one incident.", 0, 10_000)
    date_blur: float = number(0.5, "Days that are added to that for each day since.", high=10)


class HumanParams(Group):
    """These mean nothing under the other profiles. `docs/model.md` says where each value comes from."""

    decay: float = number(0.177, "Power of its age by which a first hearing wanes.")
    spacing: float = number(0.217, "What a use's decay gains for each unit of strength that the memory had.")
    telling: float = number(1.74, "What recalling a story adds to its strength, against 1 for hearing it.", high=100)
    inhibition: float = number(0.15, "Share of its strength that a part loses when the story is told without it.")
    attention: float = number(0.95, "Chance of taking in any one part of a short story.")
    span: float = number(32.6, "Parts in a story of which half as many are taken in.", 1, 10_000)
    gist: float = number(0.948, "How fast the gist fades, before salience slows it.", high=100)
    doer: float = number(0.8, "How fast who did it, and to what, fades from the gist, likewise.", high=100)
    details: float = number(1.31, "How fast a detail, time, place, weapon or motive fades from the gist.", high=100)
    wording: float = number(1.35, "How fast the way that a thing was put fades from its sense.", high=100)
    source: float = number(0.75, "How fast who told it fades.", high=100)
    hearsay: float = number(0.15, "How fast it fades that it was only heard, and not seen.", high=100)
    pain: float = number(0.6, "How fast an unpleasant feeling fades.", high=100)
    pleasure: float = number(0.3, "How fast a pleasant feeling fades.", high=100)
    distinctiveness: float = number(1.0, "Extra hold of what is uncanny or unlike other memories.", high=100)
    guessing: float = number(0.416, "Chance that a part which has lapsed is guessed, and not left out.")
    brooding: float = number(1.0, "Chance that a night's thought of a trouble has it weighed again.")
    resistance: float = number(0.6, "Share of another's suggestion that a fresh detail withstands.")
    brevity: float = number(
        0.461, "Multiplies `gossip.levelling`, as a human teller has forgotten some already.", high=10
    )
    slant: float = number(2.0, "How sharply a teller's own view sets which details they leave out.", high=100)


class ReminderParams(Group):
    enabled: bool = choice(True, "Whether a grave, unsolved matter keeps coming back.")
    grave: float = number(0.8, "Importance from which an incident is grave.")
    place: float = number(0.15, "Daily chance that being where it happened brings it back.")
    person: float = number(0.08, "Daily chance that being near someone in the story brings it back.")
    anniversary: float = number(0.8, "Chance that its anniversary brings it back.")
    anniversary_days: int = number(30, "Days between anniversaries. Each year's is one too.", 1, 100_000)
    rest_days: int = number(12, "Days for which it must have been out of mind first.", 0, 100_000)
    waning_days: float = number(365, "Age in days at which it comes back half as readily.", 1, 1_000_000)


class RecallParams(Group):
    recency: float = number(0.4, "Weight of recency in the recall score.")
    importance: float = number(0.3, "Weight of importance in the recall score.")
    relevance: float = number(0.3, "Weight of relevance to the cue in the recall score.")
    recency_days: float = number(7, "Days in which recency halves.", 0.1, 1000)
    mood_bias: float = number(0.3, "Boost to memories that match the present mood.")
    breadth: int = number(4, "Memories that come to mind at once.", 1, 100)


class DistortionParams(Group):
    rate: float = number(1.0, "Chance that a memory which could be rewritten is.")
    drift: float = number(0.7, f"Fidelity below which details drift. {SWITCH}")
    misattribution: float = number(0.4, f"Fidelity below which the wrong person did it. {SWITCH}")
    conflation: float = number(0.1, f"Fidelity below which two memories become one. {SWITCH}")
    slip_days: int = number(4, "Most days by which drift moves a memory's date.", 1, 100)
    omen_intrusion: float = number(0.5, "Chance that drift works a remembered odd sight into a loss.")
    actor_loss: float = number(0.4, "Chance that misattribution loses the actor instead of swapping them.")
    blame_shift: float = number(0.5, "Chance that an ordinary cause is swapped for a person, not another.")
    scapegoating: float = number(2.0, "Extra odds that blame lands on someone already suspected.", high=100)
    enmity: float = number(0.35, "Trust below which someone never named for a grave deed can be blamed for it.")
    omen_affinity: float = number(
        6.0, "Extra odds that a loss is conflated with an odd sight. Only for classic.", high=100
    )
    max_details: int = number(2, "Details beyond which a new one pushes the oldest out.", 1, 20)
    longest_detail: int = number(160, "Longest saying, in characters, that another memory absorbs.", 0, 2000)


class MoodParams(Group):
    enabled: bool = choice(True, "Whether anything moves mood from its baseline.")
    temperament: float = number(0.4, "How far personality sets the baseline from neutral.")
    resting_arousal: float = number(0.3, "Baseline arousal of an average personality.")
    recovery: float = number(0.15, "Share of the way back to baseline that mood goes each night.")
    impact: float = number(0.4, "How hard a new memory pushes mood.")
    rumination: float = number(0.08, "How hard the day's thought pushes mood.")
    contagion: float = number(0.15, "Share of the gap between two moods that a conversation closes.")
    hardship: float = number(0.06, "Daily push on mood while something runs short.")
    distress: float = number(-0.25, "Valence below which a villager is in distress.", -1, 1)


class TraumaParams(Group):
    core_memories: bool = choice(True, "Whether an intense experience becomes a core memory.")
    core_threshold: float = number(0.6, "Intensity (|valence| × arousal) that makes a core memory.")
    sensitivity: float = number(0.4, "How much neuroticism raises felt intensity.")
    core_slowing: float = number(10, "How many times more slowly a core memory decays.", 1, 1000)
    intrusion: float = number(0.2, "Chance that a core memory intrudes on unrelated recall.")
    dread: float = number(0.6, "Chance that an intense bad experience leaves dread.")
    dread_days: float = number(150, "Days in which dread halves.", 1, 100_000)
    dread_floor: float = number(0.1, "Strength below which dread is gone.")
    dread_capacity: int = number(3, "Most dreads a villager carries.", 1, 100)
    unease: float = number(0.15, "Push on mood from a day spent in a dreaded place.")
    dread_inheritance: float = number(0.5, "Chance that a dread passes to a successor.")
    coping: float = number(3.0, "How strongly a distressed villager's coping style sways them.", high=100)
    trait_drift: float = number(0.05, "Shift in traits after a long distress.")
    distress_days: int = number(12, "Days of unbroken distress that shift traits.", 1, 10_000)


class PlanParams(Group):
    work: float = number(3.0, "Pull of the workplace, against 1 for any place.", high=100)
    company: float = number(7.0, "Pull of the gathering place.", high=100)
    goal: float = number(1.5, "Pull of a place that a goal names.", high=100)
    travel: float = number(0.05, "Daily chance of visiting an adjoining neighbourhood.")
    neighbourhood_size: int = number(25, "Most founders in a generated neighbourhood.", 2, 10_000)
    thoughts: bool = choice(True, "Whether each day leaves a thought.")


class HappeningParams(Group):
    rate: float = number(0.1, "Daily chance that something happens to a villager.")
    misfortune: float = number(1.0, "Multiplies the odds of losses, accidents and disasters.", high=100)
    oddness: float = number(1.0, "Multiplies the odds of odd sights.", high=100)
    friction: float = number(3.0, "Extra odds of quarrels in a shortage or with a suspect.", high=100)
    notice: float = number(0.6, "Chance that someone nearby witnesses a happening.")
    partial: float = number(0.3, "Chance that a witness misses any one part of it.")
    bystander: float = number(0.8, "Share of its force that a happening has for an onlooker.")
    details: int = number(1, "Most details that a happening has.", 0, 20)
    shame: float = number(0.7, "Trust it takes to tell of one's own misdeed.")
    shortage_notice: float = number(0.3, "Daily chance of being struck by a shortage.")


class SocialParams(Group):
    meeting_frequency: float = number(0.7, "Daily chance that a villager starts a conversation.")
    confined: bool = choice(
        False, "Under `meetings: network`, whether questioning, hearings and rites keep to the links, as talk does."
    )
    earshot: int = number(4, "Most people whom a villager can see or talk to in a crowd.", 1, 10_000)
    acquaintances: int = number(24, "Most people toward whom a villager has a tie.", 1, 10_000)
    first_trust: float = number(0.55, "Trust in someone not yet known.")
    trust_rate: float = number(0.06, "Share of the way that a talk moves a tie toward how it felt.")
    liking: float = number(0.35, "How much affinity raises the trust that talk tends toward.")
    accord: float = number(0.4, "Affinity gained from shared beliefs, or lost to rival ones.")
    deed_impact: float = number(0.2, "How much a kindness or quarrel moves a tie.")
    suspicion: float = number(0.6, "How much believing ill of someone costs them trust and company.")


class GossipParams(Group):
    enabled: bool = choice(True, "Whether stories are passed on.")
    rumour_capacity: int = number(3, "Most stories that a teller carries at once.", 1, 1000)
    eagerness: float = number(3.5, "Chance of telling a story, as a multiple of its appeal squared.", high=1000)
    fresh_days: float = number(8, "Days in which a story's appeal halves.", 0.1, 100_000)
    news_span: float = number(2, "Halvings of its appeal after which a story is no longer carried.", 0, 100)
    social: float = number(0.3, "Extra appeal of a story about people.", high=10)
    uncanny: float = number(0.4, "Extra appeal of a story with something uncanny in it.", high=10)
    patience: int = number(2, "Hearers who knew it already that it takes to tire a teller.", 1, 1000)
    confrontation: float = number(0.4, "Chance of repeating an accusation to the accused's face.")
    second_hand: float = number(0.9, "Share of a story's force that survives a telling.")
    illusory_truth: float = number(0.3, "Share of remaining doubt that hearing it again removes.")
    suggestibility: float = number(0.7, "Chance that a trusted version overwrites a wholly faded one.")
    mutation: bool = choice(True, "Whether stories change in the telling.")
    levelling: float = number(0.2, "Chance that a telling drops any one detail.")
    sharpening: float = number(0.25, "Chance that a telling exaggerates.")
    sharpening_arousal: float = number(0.1, "Arousal that exaggeration adds.")
    assimilation: float = number(0.15, "Chance that a wholly convinced teller bends the cause to their belief.")


class BeliefParams(Group):
    enabled: bool = choice(True, "Whether memories become beliefs.")
    consolidation_days: int = number(3, "Nights between a villager's consolidations.", 1, 1000)
    learning: float = number(1.1, "How far a unit of evidence moves confidence.", high=100)
    confirmation_bias: float = number(1.5, "How many times more confirming evidence counts.", 1, 100)
    repetition: float = number(0.3, "Weight of a story met again, against 1 for news.")
    settling_days: float = number(
        3, "Days in which talk against an answer to a grave question halves in weight.", 0.1, 1e6
    )
    partiality: float = number(2.0, "How sharply distrust and unlikeness set whose guilt is plausible.", high=10)
    open_mind: float = number(0.08, "Share of its weight that such talk always keeps.")
    mystery: float = number(0.6, "Share of contrary evidence that belief in an unseen power shrugs off.")
    devotion: float = number(3.0, "Extra odds that a new puzzle goes to a power already believed in.", high=100)
    rivalry: float = number(0.6, "Weight of evidence for a rival cause, against 1 for a denial.")
    eyewitness: float = number(2.0, "Extra weight of a fresh sight of the real cause against rivals.", high=100)
    fading: float = number(0.011, "Share of confidence lost each day.")
    remoteness: float = number(
        2.5, "How many times faster blame fades, and less it persuades, if its object was before one's time.", 1, 100
    )
    floor: float = number(0.1, "Confidence below which a belief is given up.", 0.001)
    held: float = number(0.3, "Confidence from which a belief is voiced, and counted as held.")
    sure: float = number(0.8, "Confidence from which a belief is not thought over again for old news.")
    capacity: int = number(8, "Most beliefs a villager holds.", 1, 1000)
    supports: int = number(3, "Most memories kept as a belief's supports.", 1, 100)
    several: int = number(2, "Fewest incidents and omens from which someone generalises.", 1, 100)
    proof: float = number(2.5, "How many times more a proof or confession weighs, and a suspicion less.", 1, 100)
    clash: float = number(0.8, "How near a second suspect must come to the first for accounts to clash.")
    wonder: float = number(0.55, "Chance that the most credulous credit an unseen power with a puzzle.")
    temperament: float = number(1.5, "How sharply credulity sets who finds an unseen power plausible.", high=10)
    common_sense: float = number(0.35, "Chance that the most sceptical put a puzzle down to an ordinary cause.")
    voicing: float = number(0.3, "Chance of airing a belief in a conversation.")
    persuasion: float = number(2.5, "Weight of a trusted, certain speaker's word as evidence.", high=100)


class DoctrineParams(Group):
    enabled: bool = choice(True, "Whether shared unexplained beliefs are named.")
    quorum: int = number(3, "Fewest believers who make a doctrine.", 1, 10_000)
    share: float = number(0.33, "Least share of one neighbourhood that must believe it.")
    confidence: float = number(0.6, "Confidence that counts toward the quorum.")
    gravity: float = number(0.55, "How much a single incident must matter to one of its believers.")
    days: int = number(10, "Days running for which the quorum must hold.", 1, 10_000)


class GenerationParams(Group):
    enabled: bool = choice(True, "Whether villagers retire and are succeeded.")
    lifespan: int = number(100, "Days that a villager stays, on average.", 1, 1_000_000)
    spread: float = number(0.08, "Share of the lifespan by which retirements are staggered.", high=0.9)
    inherited_stories: int = number(4, "Most stories handed to a successor.", 0, 1000)
    inherited_fidelity: float = number(0.6, "Fidelity at which an inherited story starts.", 0.01)
    inherited_trust: float = number(0.8, "A successor's trust in their predecessor.")


class MindParams(Group):
    budget: float = number(1.0, "Most calls to a language model for each villager on each tick.", high=100)
    weighty: float = number(0.4, "Importance from which a rewrite or retelling is not routine.")
    routine: str = choice(
        "rules", "Who words thoughts, small talk and other routine: `rules`, a model, or if empty the world's mind."
    )
    batch: int = number(4, "Most of one villager's explanations, or rewrites, that share a call.", 1, 9)
    waits: int = number(
        4,
        "Waits for rewrites and retellings after which a tick asks only for three villagers or more at once.",
        0,
        10_000,
    )


class Params(Group):
    meetings: Literal["places", "network", "game"] = choice(
        "places",
        "Whether people talk to those in the same place, along the scenario's ties, or as a game says.",
    )
    embedder: Literal["auto", "hashed", "minilm"] = choice(
        "auto", "What judges relevance in recall: `auto` is hashed names, or MiniLM with a language model."
    )
    mind: MindParams = MindParams()
    memory: MemoryParams = MemoryParams()
    human: HumanParams = HumanParams()
    recall: RecallParams = RecallParams()
    reminders: ReminderParams = ReminderParams()
    distortion: DistortionParams = DistortionParams()
    mood: MoodParams = MoodParams()
    trauma: TraumaParams = TraumaParams()
    plans: PlanParams = PlanParams()
    happenings: HappeningParams = HappeningParams()
    social: SocialParams = SocialParams()
    gossip: GossipParams = GossipParams()
    belief: BeliefParams = BeliefParams()
    doctrine: DoctrineParams = DoctrineParams()
    generations: GenerationParams = GenerationParams()
    conscience: intent.ConscienceParams = intent.ConscienceParams()
    secrets: intent.SecretParams = intent.SecretParams()
    lies: intent.LieParams = intent.LieParams()
    inquiry: intent.InquiryParams = intent.InquiryParams()
    goals: intent.GoalParams = intent.GoalParams()
    factions: intent.FactionParams = intent.FactionParams()
    rites: faith.RiteParams = faith.RiteParams()
    taboos: faith.TabooParams = faith.TabooParams()
    tenets: faith.TenetParams = faith.TenetParams()
    schisms: faith.SchismParams = faith.SchismParams()
    prophecy: faith.ProphecyParams = faith.ProphecyParams()
    own: dict[str, dict[str, Scalar]] = {}
    """Those of users' rules, by the rule's name. They are spelled out, so that a world opens without the code."""
    vary: dict[str, Scalar] = {}
    """What differs by chance. This and the next two are by the rest of a dotted name, which `personal/` reads."""
    members: dict[str, Scalar] = {}
    villagers: dict[str, Scalar] = {}
