# The observer's words for one event, one trace or one comparison. A line that ends in a colon brings in a quotation.
# Worlds of format 1 are narrated from here too, and tests/formats pins what they say.

day: Day {tick}
thousands: ","
zero: "no"
counted:
  adherent: "{number} {n:adherent|adherents}"
  belief: "{number} {n:belief|beliefs}"
  branch: "{number} {n:branch|branches}"
  call: "{number} {n:call|calls}"
  day: "{number} {n:day|days}"
  doctrine: "{number} {n:doctrine|doctrines}"
  dread: "{number} {n:dread|dreads}"
  event: "{number} {n:event|events}"
  happening: "{number} {n:happening|happenings}"
  lesser belief: "{number} lesser {n:belief|beliefs}"
  memory: "{number} {n:memory|memories}"
  model call: "{number} model {n:call|calls}"
  more time: "{number} more {n:time|times}"
  neighbour: "{number} {n:neighbour|neighbours}"
  lie: "{number} {n:lie|lies}"
  verdict: "{number} {n:verdict|verdicts}"
  hearing: "{number} {n:hearing|hearings}"
  clue: "{number} {n:clue|clues}"
  person: "{number} {n:person|people}"
  rewrite: "{number} {n:rewrite|rewrites}"
  rewritten memory: "{number} {n:rewritten memory|rewrites of memory}"
  strengthened memory: "{number} {n:memory|memories} strengthened"
  swayed memory: "{number} {n:memory|memories} changed"
  telling: "{number} {n:telling|tellings}"
  time: "{number} {n:time|times}"
  token: "{number} {n:token|tokens}"
who: "{name} the {role}"
doing: "{activity} {place:at}"
feelings:
  {content: content, elated: elated, at ease: at ease, lively: lively, calm: calm, restless: restless,
   subdued: subdued, uneasy: uneasy, despondent: despondent, distraught: distraught}
arcs:
  {isolation: isolation, information cascade: information cascade, polarisation: polarisation, consensus: consensus,
   fragmentation: fragmentation}

# The world
happened:
  seen: "This really happens, with {names} there:"
  unseen: "This really happens, with nobody there to see it:"
step taken: The step {step} is taken.
configured: From here the world runs with another seed, mind, parameter or version of the rules.
tuned:
  own: "{name} now has parameters of their own: {settings}."
  none: "{name} now has the village's parameters."
upgraded: From here the village goes on under newer rules, with everyone and all that they remember.
left:
  retires: "{name} retires"
  dies: "{name} dies"
  leaves: "{name} leaves"
  alone: "{gone}."
  succeeded: "{gone}, and {heir} takes over."
named: "What {names} {n:believes|believe} is named {doctrine}:"
died: "{doctrine} loses its last believer."

# Gods
acts:
  whisper: "{god} whispers to {to}:"
  rumour: "{god} plants a rumour with {to}:"
  rumour from: "{god} plants a rumour with {to}, as if from {teller}:"
  scarcity: "{god} makes {resource} run short for {days}."
  scarcity in: "{god} makes {resource} run short in {home} for {days}."
  nudge: "{god} nudges {to}: {effects}."
  stranger: "{god} sends {who}, {name}."
  stranger with tale: "{god} sends {who}, {name}, with a story:"
  happening: "By the will of {god}, this really happens:"
  secret: "By the will of {god}, this really happens, in secret:"
  dies: By the will of {god}, {to} dies.
  leaves: By the will of {god}, {to} leaves.
  tell: "{god} has {teller} tell {to} a story."
  tell about: "{god} has {teller} tell {to} a story about this:"
strangers: {plain: a stranger, role: "a visiting {role}"}
nudges:
  higher: higher spirits
  lower: lower spirits
  quicker: a quicker pulse
  calmer: a calmer pulse
  goal: a wish to {goal}
  place: an urge to visit {place}
kinds:
  {whisper: A whisper, rumour: A rumour, scarcity: A scarcity, nudge: A nudge, stranger: A stranger,
   happening: A happening, depart: A depart, tell: A telling, lie: A lie, meet: A meeting, move: A move, say: A saying,
   ask: A question}
lapsed: "{act} from {god} comes to nothing: {reason}."
clash: Two gods are at odds. {first} says that {one}, and {second} says that {other}.

# How a god's words were read
meaning:
  affirm:
    person: It accuses {cause} of {incident}.
    ordinary: It puts {incident} down to {cause} (an ordinary cause).
    unseen: It puts {incident} down to {cause} (an unseen power).
  deny:
    person: It clears {cause} of {incident}.
    ordinary: It rules out {cause} (an ordinary cause) for {incident}.
    unseen: It rules out {cause} (an unseen power) for {incident}.
  alibi: It gives {cause} an alibi, against whatever a hearer has {cause} accused of.
  character:
    affirm: It speaks ill of {cause}, and names no incident.
    deny: It clears {cause} of whatever a hearer has {cause} accused of.
  general:
    person: It claims that {claim}.
    ordinary: It claims that {claim} (an ordinary cause).
    unseen: It claims that {claim} (an unseen power).
  unsolved:
    affirm: It tells of {incident}, and names no cause.
    deny: It denies {incident}, and blames nobody.
  trouble: It tells of trouble with {matter}, and names no cause.
  omen: "It blames nobody, but leaves an omen: {motif}."
  news: It blames nobody, and will be passed on as news.
  doubts:
    question: It is only a question.
    unknown verb: No known deed was found in it, so its words will stand.
    not stated: It does not say that anything has happened.
    withdrawn: It may be taken back, or not meant in earnest. Give its `claim` or its roles, if it should accuse someone.
    unclear sense: Its words may have a harmless sense. Give its `claim` or its roles, if it should accuse someone.
    unclear who: It is not clear who did what. Give its `claim` or its roles, if it should accuse someone.
  frames:
    own word: That is on {by:poss} own word.
    says: That is on {by:poss} word.
    saw: "{By} is the witness."
    suspects: That is {by:poss} suspicion.
    found: "{By} made the finding, and is not accused."
    proves: The proof is {by:poss}.
    confesses: That is by {by:poss} confession.
    denies: The denial is {by:poss}.

# Tellings
tells:
  tells: tells {hearer}
  passes on: passes it on to {hearer}
  repeats: repeats it to {hearer}
  confronts: confronts {hearer} with it
  confesses: owns up to {hearer}
slants: {blames: "who blames {actor}", in mind: "with {actor} in mind", sure: "sure that it was {actor}"}
told:
  inherited: "{teller} hands it down to {hearer}."
  unchanged: "{teller} {tells}."
  quoted: "{teller} {tells}:"
  bent: "{teller}, {slant}, {tells}:"
  grown: "{teller} {tells}, and makes it worse than it was:"
  softened: "{teller} {tells}, and makes light of it:"
  sharpened: "{teller} {tells}, and improves on it:"
  levelled: "{teller} {tells}, leaving something out:"
  omitting: "{teller} {tells}, leaving out {parts}:"
  trimmed: "{teller} {tells}, in fewer and stronger words:"

# Memory and belief
parts:
  actor: who did it
  cause: what caused it
  thing: the object
  place: the place
  when: the time
  tool: the means
  why: the motive
  words: the exact words
  detail: “{it}”
  phrasing: the wording of “{it}”
  teller: who told it
  hearsay: that it was only hearsay
misremembered:
  plain: "{occasion}, {name} {how}:"
  borrowing: "{occasion}, {name} {how}, and mixes in a piece of another memory:"
  occasions:
    telling: In telling it
    reminder: On being reminded of it
    thought: In a passing thought
    reflection: In thinking the trouble over
  changes:
    conflated: runs it together with another memory
    lost who: can no longer say who did it
    lost what: can no longer say what caused it
    shifted: conveniently shifts it on to {new}
    disowned: forgets doing it, and puts it down to {new}
    filled: fills the gap with {new}
    turned: remembers it as {new}, not {old}
    omen: comes to remember an omen along with it
    grown: remembers it as worse than before
    softened: remembers it as milder than before
    place: moves it from {old} to {new}
    thing: remembers {new} in the place of {old}
    tool: remembers it as done with {new}, not {old}
    when: puts it at another time
    detail: remembers a detail differently
    lost some: finds that some of it has gone
    reworded: keeps the sense of it, but not the words
distorted:
  conflated: "In {name}'s mind it runs together with another memory:"
  lost who: "{name} loses hold of who did it:"
  lost what: "{name} loses hold of what did it:"
  shifted: "{name}'s memory shifts it conveniently on to {new}:"
  disowned: "{name} forgets doing it, and now remembers that it was {new}:"
  filled: "{name}'s memory fills the gap with {new}:"
  turned: "In {name}'s memory, {old} turns into {new}:"
  sure: "{name} is now sure that it was {new}, not {old}:"
  omen: "An odd sight works its way into {name}'s memory of it:"
  grown: "In {name}'s memory it grows worse:"
  softened: "In {name}'s memory it softens:"
  place: "{name}'s memory moves it from {old} to {new}:"
  thing: "In {name}'s memory it is no longer {old}:"
  tool: "In {name}'s memory it was done with {new}, not {old}:"
  when: "{name} loses track of when it was:"
  details: "The details shift in {name}'s mind:"
overwritten:
  converted: "{name} hears it from {teller}, and comes round to that version:"
  piece: "{name} hears it from {teller}, and picks up a piece of that version:"
rumoured:
  known: "{name} knew the story already, and holds it the more firmly."
  converted: "{name} knew the story already, and comes round to the rumour's version:"
  piece: "{name} knew the story already, and picks up a piece of the rumour:"
core: "{names} will never forget this:"
reminded:
  place: "{name} passes the spot, and thinks again of {matter}."
  person: A face puts {name} in mind of {matter}.
  anniversary: The day comes round again, and {name} thinks of {matter}.
  goal: "{name} is bent on spreading word of {matter}."
dread: "{name} begins to shun {target}, and could not say why."
believes:
  taught: "{teacher} convinces {name}:"
  named: "{name} thinks it over, and concludes:"
  denied: "{name} rejects the accusation:"
  persuaded: "{name} is persuaded:"
  common sense: "{name} puts it down to the usual cause:"
  own idea: "{name} comes to a conclusion:"
  actor lost: "{name} can name no culprit, and decides:"
  accounts clash: "{name} cannot square the accounts, and decides:"
  voice: "{name} broods on a voice that had no speaker, and decides:"
  culprit gone: "{name} finds the culprit long gone, and decides:"
  omen: "{name} ties the trouble to an odd sight, and decides:"
  pattern: "{name} puts one trouble beside another, and sees a pattern:"

trace:
  titles:
    forward: What it led to
    memory: A memory of {name}'s
    belief: A belief of {name}'s
    version: One version of a story
    verdict: How the verdict came about
    other: What lies behind it
  event: A '{type}' event.
  remembers: "{name} remembers it:"
  takes in: "{name} takes it in."
  keeps ready: "{name} keeps the story ready."
  knows better: "{name} knows it to be false."
  deed: "`lethe trace {id}` follows all that came of the deed itself."
  no deed: No deed that really took place lies behind it.
  cut: Past {most} events, the stories that only lent a detail to this one are not followed.
  held: On day {tick}, {name} holds it at {fidelity} fidelity, and it is {accuracy} accurate.
  recalled: On day {tick} {name} still recalls it (the chance of that is {fidelity}), and what is left is {accuracy} accurate.
  out of reach: By day {tick} it no longer comes to {name}'s mind.
  faded: It faded away on day {tick}.
  erased: It was erased on day {tick}, by an edit.
  crowded: It was crowded out on day {tick}.
  conflated: It was absorbed by another memory on day {tick}.
  went: It went when {name} did.
  died: It died on day {tick}.
  kept: On day {tick} it is kept by {names}.
  believed: On day {tick}, {name} is {confidence} sure of it.
  given up: By day {tick} it is gone.
  versions: "`lethe trace {origin}` follows every version of it."
  barren: No memory or belief descends from it. `lethe whatif` shows effects that pass through mood or chance.
  harvest: It led to {totals}, among {people}.

diff:
  identical: "{a} and {b} are identical up to day {tick}."
  title: "{a} against {b}, on day {tick}"
  parted: "They part in {branch}: {line}"
  reached: The change has reached {names}.
  nobody: nobody
  belief: "That {claim}: held by {a} against {b}."
  doctrine: "Doctrine: {a}, against {b}."
  verdict: "Only in {branch}: {line}"
  verdicts: Verdicts that only one has
  mood: Mood is {a} against {b}.
  trust: Trust is {a} against {b}.
  unnamed: never named
  dead: "{doctrine} (named on day {named}, dead since day {died})"
  kept: "{doctrine} (named on day {named}, kept by {n})"
  behind: Compared on day {tick}, where '{branch}' stands. The other has run to day {head}.
  rules: These branches ran under different versions of the rules, which alone can make them differ.
  someone's day: "{names}'s day goes differently ({type})."
  an event: A '{type}' event differs.

format 1:
  affirm: "{cause} {cause~is} behind the trouble with {matter}"
  deny: "{cause} {cause~is} not behind the trouble with {matter}"
  doing: "{activity} at {place}"
  confronts: throws it in the face of {hearer}
  stranger: a strange {role}
