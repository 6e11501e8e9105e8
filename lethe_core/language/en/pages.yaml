# The headings and labels of what `show`, `ask`, `trace` and `diff` print.

title: "{name}, day {tick}"
byline: Branch {branch}, seed {seed}, {mind} mind, digest {digest}
more: and {number} more, which --all lists
shortages: "Running short: {names}."
villagers: Villagers
beliefs: Beliefs
held by: held by
sure: sure
roots: {seen: witnessed, guess: a guess, god: from a god, rewrite: from a false memory, lie: from a lie,
        verdict: from a verdict, clue: from a clue, testimony: from testimony}
supernatural: supernatural
doctrines: Doctrines
named: named on day {tick}
died: died on day {tick}
interventions: Interventions
gods: What descends from each god
measures: Measures
figures:
  arc: "{arc}, with emergence {emergence}"
  mood: valence {valence}, arousal {arousal}, trust {trust}
  memories: "{memories} held, {distortion_rate} changed, {accuracy} accurate"
  beliefs: "{beliefs} held, {unexplained_share} unexplained, {supernatural_share} supernatural"
  lies: "{lies_told} made up, {lies_caught} challenged, behind {lie_share} of beliefs"
  justice: "{open_inquiries} inquiring, {convictions} convicted ({wrongful_convictions} wrongly), {under_sentence} under sentence"
  factions: trust within them, less trust between them, is {faction_gap}
labels:
  {arc: arc, mood: mood, memories: memories, beliefs: beliefs, today: today, traits: traits, nature: nature,
   goals: wants to, trusts: trusts, succeeded: succeeded, began: began as, first: first, last: last, changed: changed,
   lapsed: lapsed, reached: reached, untouched: untouched, lies: lies, justice: justice, factions: factions,
   belongs: belongs to, inquiry: looks into, sentence: sentence, rite: rite, verdict: verdict,
   params: parameters, notes: notes, happened: really}

gone: "{name} has been gone since day {tick}. This was their last full day."
feeling: "{feeling} (valence {valence}, arousal {arousal})"
traits:
  {openness: openness, conscientiousness: conscientiousness, extraversion: extraversion,
   agreeableness: agreeableness, neuroticism: neuroticism}
nature: "{voice}; copes by {coping}"
coping: {approach: approach, avoidance: avoidance, displacement: displacement, sublimation: sublimation}
succession: "{name}, on day {tick}"
thoughts: Thoughts
dreads: Dread, which {name} cannot speak of
dread since: "since day {tick}: {cause}"
memories: Memories
source: source
fidelity: fidelity
recall: recall
lapsed: "Lapsed: {parts}"
retained: "Retention: {parts}"
began: "It began as: {it}"
sources: {voice: a voice, heard: hearsay, seen: seen, really heard: really hearsay, core: core,
          out of reach: out of reach, secret: secret, own lie: own lie, from a lie: from a lie, pinned: pinned}
aims: {find out: to find out, hide: to hide, blame: "to blame {name}", protect: "to protect {name}", spread: to spread}
inquiry: "{title}, since day {tick}"
sentence:
  exile: exile for {title}, until day {tick}
  shunning: shunned for {title}, until day {tick}
secret:
  all: Secrets
  guilt: out of guilt
  loyalty: for {name:poss} sake
  fear: for fear of {name}
  goal: on purpose
  confidence: a confidence
  from all: Kept from everyone
  from all but: Kept from all but {names}
  from: Kept from {names}
  from strangers: Kept only from strangers
lie:
  all: Lies
  by: "{name:poss} {sort}, {motive}"
  sorts: {denial: denial, alibi: false alibi, blame: false charge, cover: cover for another, slander: slander, bidden: lie}
  motives: {guilt: out of guilt, fear: out of fear, loyalty: out of loyalty, enmity: out of spite, goal: for an end,
            bidden: at a god's bidding, played: told by a player}
  heard: heard by {people}
  untold: not yet told
  believed: believed by {names}
  caught: caught by {names}
truth:
  is: "The truth: {truth}"
  nothing: Nothing of the kind happened.
  made up: "{Name} made it up."
  whereabouts: "{Name} was really {place:at}."
  unseen: "{Name} did not see {other} there."
candour: {"true": "true", error: honest error, lie: lie, repeated lie: another's lie, misleading: misleading}
case:
  all: Cases
  none: Nobody has looked into anything.
  title: "{Title}"
  open: Being looked into by {names}.
  solved: "{Convicted} was convicted, rightly."
  wrongful: "{Convicted} was convicted, wrongly: it was {culprit}."
  groundless: "{Convicted} was convicted, on nothing but talk."
  unsolved: Looked into by {names}, and left unsolved.
  suspects: Suspects
  culprit: the culprit
  blamed: blamed by {names}
  unblamed: blamed by nobody
  outcomes: {exile: banished, shunning: sentenced to shunning, pardon: convicted and pardoned, cleared: cleared}
  ayes: "Guilty: {names}"
  noes: "Not guilty: {names}"
faction:
  none: The scenario declares no factions.
  empty: Nobody belongs to it now.
  meets: They meet {place:at}.
  toward: toward
  standing: standing
  trust: trust

interview: "{name}, on day {tick} ({mind} mind):"
insincere: "{Name} is lying."
steps: Step by step

diff:
  first: The first difference is in {branch}
  reach: It has reached {people}
  since: "{name} (day {tick})"
  nobody: nobody
  believers: "{n}, {confidence} sure"
  moods: Mood and trust, {a} → {b}
  everyone: everyone
  valence: valence
  trust: trust
  absent: absent
