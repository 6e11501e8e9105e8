# The chronicler's words for lies, inquiries and hearings. A chapter has said which incident it is about,
# so few of these name it. {who} is a name with its role, and {n} is how many {names} there are.

chapters:
  inquiry: The inquiry
  hearing: "{n:The hearing|The hearings}"
  aftermath: What is believed now

# The moves
inquiry:
  plain: "{Names} {n:takes|take} up the case."
  asking: "{Names} {n:takes|take} up the case, and in time {n:questions|question} {people}."
  long: "{Names} {n:takes|take} up the case, and {n:questions|question} {people} in all, newcomers among them."
cold: "{Name} gives the case up. Nobody has been convicted."
lapses: The inquiry comes to nothing.
open: The case is still open.
lied:
  played: "What {name} told {names} was a lie."
  denial: "{Name} denies it, which is a lie."
  alibi: "{Name} lies, {motive}, and claims to have been {place:at}."
  blame: "{Name} puts it about that it was {actor}, {motive}."
  cover: "{Name} lies, {motive}, and swears that {actor} was {place:at}."
  slander: "{Name} lies, {motive}, and swears to having seen {actor} do it."
  spite: "{Name} falsely swears to having seen {actor} do it."
  spite over a mishap: "{Name} makes a crime of it, and falsely swears to having seen {actor} commit it."
  stray alibi: "{Name} falsely claims to have been {place:at}."
  stray blame: "{Name} falsely puts it about that it was {actor}."
grudge:
  tried: "There is bad blood: {actor} had {name} tried on day {tick}."
  caught: "There is bad blood: {actor} called {name} a liar on day {tick}."
  slandered: "There is bad blood: {actor} lied about {name} on day {tick}."
  convict: "{Actor} has had a bad name since being convicted of {title} on day {tick}."
  liar: "{Name} has taken {actor} for a liar since day {tick}."
  quarrel: "There is bad blood: on day {tick} {deed}."
  distrust: "{Name} distrusts {actor} more than anyone else in the village."
  distrust again: The two are on bad terms.
lucky lie: By sheer chance, the liar has named the real culprit.
echoed: "{Names} {n:tells|tell} the same lie."
reach: {lie: "The lie reaches {people}.", charge: "The charge reaches {people}."}
handed down:
  lie: The lie goes all round the village, and is handed down to later generations.
  charge: The charge goes all round the village, and is handed down to later generations.
found:
  telling: "{Name} searches {place}, and finds {token}."
  misleading: "{Name} searches {place}, and finds {token}. But {actor} had no part in it."
removed: "{Name} steals off to {place}, and does away with a clue: {token}."
caught:
  changed: "{Liar} tells a different story the next time, and {name} notices."
  absent: "{Name} really was {place:at} at the time, and so knows that {actor} was not."
  contradicted: "{Name} hears otherwise from a witness, and knows that {liar} has lied."
  saw: "{Name} saw what happened, and knows that {liar} is lying."
  thinks so: "{Name} has a false memory of seeing it done, and on the strength of that calls {liar} a liar."
  innocent: "{Name} hears of the false charge, and calls {liar} a liar."
  wrongly: "{Liar} has told the truth, but {name} takes it for a lie."
withheld:
  own: "{Asker} questions {names}, who did it, and gets nothing."
  truth: "{Names} could tell {asker} that it was {actor}, but {n:keeps|keep} silent {why}."
  talk: "{Names} {n:keeps|keep} the talk about {actor} from {asker}, {why}."
confessed:
  "true": "{Name} breaks down, and confesses."
  "false": "{Name}, who is innocent, gives way under the questions and confesses."
near:
  own: "{Name} admits to having been near {place} at the time."
  other: "{Name} recalls seeing {actor} near {place} at the time."

# A hearing
charge:
  plain: "{Name} accuses {accused} before the neighbours."
  again: "{Name} brings {accused} before the neighbours again, on the same charge."
  grounded: "{Name} accuses {accused} before the neighbours, on the strength of {grounds}."
defence: On {accused:poss} side the hearing has {grounds}.
against:
  rumour: a rumour that {god} planted
  bent rumour: "a rumour of {god:poss} that retelling has turned against {accused}"
  turned: a story about {was} that retelling has turned against {accused}
  garbled: a story that blamed nobody until retelling put {accused} in it
  false memory: "{name:poss} false memory of seeing it"
  proof: a proof
  eyewitness: "the word of {n:the eyewitness|the eyewitnesses} {names}"
  own eyes: "what {accuser} saw as an eyewitness"
  own eyes and others: "what {accuser} saw as an eyewitness (borne out by {names})"
  second hand: what {name} has been told of the deed
  clue: "{token}"
  lie: "{name:poss} lie"
  caught: a lie found out
  taken for a liar: a true word taken for a lie
  confession: a confession
  false confession: a false confession
  admission: "{name:poss} own admission of having been near {place}"
  sighting: "{name:poss} sighting of {accused} near {place}"
  talk: talk
for:
  denial: an honest denial
  false denial: a false denial
  own: {"true": a true alibi, "false": a false alibi}
  given: {"true": "a true alibi from {name}", "false": "a false alibi from {name}"}
  truth: "{name:poss} true word that it was {actor}"
  other: "{name:poss} word against {actor}"
outcome:
  exile: "{votes}, {accused} is found guilty, and banished for {days}."
  shunning: "{votes}, {accused} is found guilty, and shunned for {days}."
  pardon: "{votes}, {accused} is found guilty, but pardoned."
  absent: "{votes}, {accused} is found guilty, but is not here to pay for it."
  cleared: "{votes}, {accused} is cleared."
verdict:
  exile: The verdict is guilty, and the sentence is banishment for {days}.
  shunning: They convict, and the sentence is {days} of shunning.
  pardon: They convict, but grant a pardon.
  absent: They convict, but there is nobody here to serve the sentence.
  cleared: The charge fails.
divided: The vote is {ayes} for a conviction and {noes} against.
culprit votes: "{Name}, who did it, is among those who vote to convict."

# Who paid
released:
  served: {exile: "{Name} comes home from exile."}
  cleared:
    exile: "{Name} is called home from exile."
    shunning: "{Name} is shunned no longer."
serving:
  exile: "{Name} is still in exile, until day {tick}."
  shunning: "{Name} is still shunned, until day {tick}."
never returns: "{Name} never comes home."
unpunished:
  here: "{Name}, who did it, still lives here, and has never paid for it."
  gone: "{Name}, who did it, had gone by then, and never paid for it."
  retires: "{Name}, who did it, retires in peace on day {tick}."
  dies: "{Name}, who did it, dies unpunished on day {tick}."
  leaves: "{Name}, who did it, leaves unpunished on day {tick}."
twin:
  first: "There are two crimes in this story. In the first, {deed}."
  paid: "{Name} is convicted of that one on day {tick}."
  second: Then comes the second.
  told: "{Name} was guilty of the first crime, but was made to answer for the second too."
  untold: "{Name} was innocent of this crime, but not of one like it: on day {tick} {deed}."

# An affair in brief
titles:
  righted: the righting of the wrong done to {who}
  framed: the framing of {who}
  wronged: the wrong done to {who}
  muddled: the muddled trial of {who}
  confessed: the confession of {who}
  unmasked: the unmasking of {who}
  escaped: the undeserved acquittal of {who}
  cleared: the trial of {who}
  unsolved: the talk of {title}
  unpunished: the unpunished crime of {who}
  broken: the false confession of {who}
  scapegoated: the blaming of {who}
  slandered: the slander of {who}
untried: It stays talk, and never comes to a hearing.
still believed: "Today {people} still {n:believes|believe} that it was {name}."
deed:
  known: The truth is that {deed}.
  doerless: "The truth is that {deed}, and no neighbour had a hand in it."
  named: "{Title} is really the doing of {name}."
  invented: "{Name} makes up a crime that never took place: {title}."
  revived: "{Name} brings back an old rumour of a crime that never took place: {title}."
  talk: Talk goes round of {title}, with no culprit known.

# Goals and factions
purposes: {goals: What they are after, factions: The sides, both: "The sides, and what people are after"}
goal: "{Who} is driven by a wish, “{goal}”, and so {deeds}."
deeds:
  questioned: "questions people {times}"
  searched: searches the scene
  accused: calls a hearing
  lied: "lies {times}"
  withheld: keeps silent under questioning
  traces_removed: does away with a clue
  rehearsed: "takes the story up afresh {times}"
times: {one: once, two: twice, many: "{n} times"}
faction: "{name} ({names})"
factions: "{Sides}."
standing:
  cold: "Between {one} and {other} trust stands at {across}, against {within} among their own."
  easy: "Between {one} and {other} trust stands at {across}, much as among their own."
across: They have aimed {blows} at each other.
ranks: "In {side}, {names} {n:has|have} lied or kept silent for one of their own."

gods: The hand of the gods
