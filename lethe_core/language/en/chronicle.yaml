# The chronicler's words. {n} is how many {names} there are. Worlds of format 1 use these too; tests/formats pins them.

byline: "{days} of branch {branch}, seed {seed}. Words by {authors}."
days: Days {since} to {tick}
authors:
  rules: the rules mind, with no language model
  stub: the stub mind, which has one reply
  auto: whichever language model would answer, and by the rules where none was asked
  model: the language model {model}, and by the rules where it was not asked
  own: the mind {model}, and by the rules where it had nothing to say
  then: ", and then {author}"
begins: It begins with {names}.
goes on: It goes on with {names}.
afterword: >-
  Since the founding: {totals}. What people remember today is {accuracy} true to how it began.
  Emergence stands at {emergence}, and the arc is {arc}.
model use: Of {calls}, {used} could be used; {fallbacks} fell back to the rules.
# In the place of `afterword`, which format 1 keeps.
closing: >-
  Since the founding: {totals}. Set against the event or tale that each began as, today's memories are on average
  {accuracy} accurate. Emergence stands at {emergence}, and the arc is {arc}.

# How a case began and spread
title again: "{title}, on day {tick}"
same story: "{god} puts the same story to {to}."
unforgettable: "{names} will never forget it."
"true": That is the truth.
"false": That is not true.
comes out: "It comes out. {teller} breaks the silence, to {hearer}:"
secret kept: Nobody who saw it done has ever told.
untold: Nobody has passed it on.
reach:
  once: It has been told once, on day {tick}, and has reached {people}.
  often: It has been told {times}, most lately on day {tick}, and has reached {people}.
reminders: It will not rest. It has been brought back {times} by {cues}, most lately to {name} on day {tick}.
cues: {place: the place, person: the people in it, anniversary: its anniversary, goal: a wish to spread it}

# In the place of the phrases of narration.yaml that have these keys, which format 1 keeps.
retold:
  happened: {alone: "This really happens, with nobody else there to see it:"}
  told: {left out: "What is left out: “{it}”"}
  distorted:
    omen: "An omen works its way into {name}'s memory of it:"
    turned: "In {name}'s memory, {new} {new~takes} the place of {old}:"
    sure: "{name} now remembers it as {new}, not {old}:"
    disowned: "{name} no longer remembers doing it, and puts it down to {new}:"
  believes: {omen: "{name} ties the trouble to an omen, and decides:"}

# Where it stands
forgotten: Today nobody remembers it.
today:
  all: Today everyone has a version of it.
  some: Today {n} of the {population} who live here {n:has|have} a version of it.
camps:
  says: "{names} {n:says|say} that it was {actor}."
  right: "{names} {n:says|say} that it was {actor}, and {n:is|are} right."
  half right: "{names} {n:says|say} that it was {actor}, and {n:is|are} right about that much."
  wrong: "{names} {n:says|say} that it was {actor}, and {n:is|are} wrong."
  own fault: "{names} has come to take the blame."
  denies: "{names} has heard the charge, and denies it."
  unsolved: "{names} cannot say who or what was behind it."
  denial: "{names} {n:knows|know} only of a denial."
  own denial: "{names} {n:knows|know} only of the charge, and {n:denies|deny} it."
quoting:
  plain: "{name} has it like this:"
  false witness: "{name}, who only heard it, remembers seeing this:"
  false presence: "{name}, who only heard of it, remembers being there:"
other versions: "{n:One other puts|Others put} it down to {actors}."
truth:
  culprit: "{actor}, who did it, knows as much."
  only culprit: Nobody has the truth but {actor}, who did it.
  lost: Nobody now remembers that it was {actor}.
  unbelieved: "It was {actor}, as {names} still {n:remembers|remember} but no longer {n:believes|believe}."
  unknown: Nobody saw who did it, if anyone did.
  invented: It never happened. The story was put about by the {n:god|gods} {names}.
  played: It never happened. The story was put about by {names}.
  no crime: Yet there was no such crime. The story was put about by the {n:god|gods} {names}.

meanwhile: Meanwhile
more acts: The gods have acted {times} besides.
from to: "{giver} to {taker}"
retirements: The old hands begin to retire. By day {tick} the work has passed from {handovers}.

grows out of: It grows out of {title}.
goes back to:
  plain: It goes back to a false memory of {title}, on day {tick}.
  truly: It goes back to a false memory of {title}, on day {tick}, which was really the doing of {actor}.
doctrine:
  title: "A doctrine: {name}"
  named: "{names} {n:has|have} held one belief so firmly and so long that it has a name:"
  named again: "{names} {n:has|have} long and firmly held that {creed}, and now the belief has a name."
  tenets: {only: "It teaches:", first: "Its first tenet:", second: "Its second:", third: "Its third:"}
  alone: "{names} came to it from memory"
  converted: "{names} {n:was|were} talked into it"
  dies: Its last believer lets it go, or is gone, and it dies.
  kept: Today it is kept by {names}.
  outlives: Its {founders:founder has|founders have all} left it, but it lives on in {names}.

beliefs: Who believes what on day {tick}
sure: "{names} {n:is|are} sure:"
suspect: "{names} {n:suspects|suspect}:"
believe: "{names} {n:believes|believe}:"
protests: "{name} insists:"
# Where a belief about one incident came from, and where a wider one did.
origins:
  incident: {seen: Somebody saw it happen., guess: It is a guess., god: A god put it about., rewrite: It grew from a false memory.,
             lie: It began as a lie.}
  wider:
    seen: It is drawn from things that really happened.
    guess: It is a guess.
    god: It grew from a story that a god put about.
    rewrite: It grew from a false memory.
    lie: It grew from a lie.
  sequel:
    found: It rests on a clue that was found.
    caught: It rests on someone's being taken for a liar.
    confessed: It rests on a confession.
    accused: It rests on a charge made at a hearing.
    judged: It rests on a verdict.
    testified: It rests on what a witness said.
pedigrees:
  seen: Somebody saw as much.
  guess: It is a guess.
  god: A god put it about.
  rewrite: It grew from a false memory.
lesser: "{beliefs} besides."
no beliefs: Nobody has settled on any explanation.

format 1:
  whisper: the whisper
  rumour: the rumour
  story: the story
  news: the news
  denial: the denial
  about: "{title} about {topic}"
  reach: In {tellings} it reaches {people}.
  route: In {tellings} it reaches {people}, going first from {route}.
  today: Today {line}
