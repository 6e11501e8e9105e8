# The observer's words for lies, secrets, inquiries and verdicts. {title} is the incident, and {actor} is whom the story
# names. A line that ends in a colon brings in a quotation.

lied:
  denial: "{Name} did it, and resolves to deny it:"
  alibi: "{Name} makes up an alibi, {motive}:"
  blame: "{Name} makes up a story that puts it on {actor}, {motive}:"
  cover: "{Name} makes up an alibi for {actor}, {motive}:"
  slander: "{Name} makes up a charge against {actor}, {motive}:"
  bidden: "{Name} makes up a lie, {motive}:"
motives:
  guilt: to escape the blame
  fear: for fear of being suspected
  loyalty: out of loyalty
  enmity: out of spite
  protect: as {actor:poss} protector
  blame: bent on seeing {actor} blamed
  bidden: at the bidding of {god}
  played: for reasons of their own
told:
  lie: "{Teller} lies to {hearer}:"
  good faith: "{Teller} repeats {author:poss} lie to {hearer}, in good faith:"
  secret: "{Teller} has kept silent {why}, and now confides in {hearer}:"
speech:
  plain: "{Teller} tells the hearing:"
  lie: "{Teller} lies to the hearing:"
  good faith: "{Teller} repeats {author:poss} lie to the hearing, in good faith:"
  secret: "{Teller} has kept silent {why}, and now tells the hearing:"
caught:
  rightly: "{Name} catches {liar} lying about {title}: {slip}."
  wrongly: "{Name} takes {liar} to have lied about {title}, since {slip}. {Liar} told no lie."
  second hand: "{Name} takes {liar} to have lied about {title}, since {slip}. The lie was {author:poss}."
slips:
  changed: the story has changed
  absent: "{name} really was in that place at the time"
  contradicted: a witness says otherwise
  saw: "{name} saw what happened"
  innocent: "it is a charge against {name}, who knows it to be false"

reticence:
  guilt: out of guilt
  loyalty: for {actor:poss} sake
  fear: for fear of {actor}
  goal: on purpose
  confidence: to keep a confidence
withheld: "{Name} keeps this from {asker}, {why}:"

inquiry began: "{Name} begins to look into {title}."
inquiry ended:
  verdict: "{Name} closes the inquiry into {title}, now that there is a verdict."
  cold: "{Name} gives up the inquiry into {title}. The trail is cold."
  dropped: "{Name} drops the inquiry into {title}."
questioned: "{Name} questions {witness} about {title}."
searched: "{Name} searches {place} for traces of {title}."
tokens:
  glove: "{owner:poss} glove"
  button: one of {owner:poss} buttons
  cloth: a scrap of {owner:poss} sleeve
  footprints: "{owner:poss} footprints"
found:
  telling: "{Name} finds {token} at the scene of {title}. It is a true clue."
  misleading: "{Name} finds {token} at the scene of {title}. It misleads: {actor} had no part in the deed."
removed:
  own: "{Name} slips back to {place}, and does away with a clue to {title}: {token}."
  other: "{Name} slips off to {place}, and does away with a clue to {title}: {token}."
testified:
  denial: "{Name} denies it, in all honesty:"
  own: "{Name} gives an honest account of that day:"
  other: "{Name} bears honest witness:"
confessed:
  "true": "{Name} confesses:"
  "false": "{Name} gives way under pressure, and makes a false confession:"

accused: "{Name} calls a hearing, and before {audience} accuses {actor} of {title}."
votes:
  all: With one voice
  for: By {ayes} to {noes}
  against: With only {ayes} of {total} for a conviction
judged:
  exile: "{votes}, the hearing finds {accused} guilty of {title}. The sentence is {days} of exile."
  shunning: "{votes}, the hearing finds {accused} guilty of {title}. The sentence is {days} of shunning."
  pardon: "{votes}, the hearing finds {accused} guilty of {title}, but grants a pardon."
  absent: "{votes}, the hearing finds {accused} guilty of {title}. {Accused} is not here to pay for it."
  cleared: "{votes}, the hearing clears {accused} of {title}."
justice:
  just: The verdict is just.
  unjust: "The verdict is unjust: it was {culprit}."
  groundless: "The verdict is unjust: it rests on nothing but talk."
  escapes: Yet {accused} did it.
  innocent: "{Accused} is indeed innocent."
released:
  served:
    exile: "{Name} comes home from exile, having paid for {title}."
    shunning: "{Name} is spoken to again, having been shunned for {title}."
  cleared:
    exile: "{Name} is called home from exile, now that another is convicted of {title}."
    shunning: "{Name} is shunned no longer, now that another is convicted of {title}."

# What a trace comes down to
roots:
  seen: It goes back to what really happened on day {tick}.
  sequel: It goes back to what was really said or found on day {tick}.
  guess: It is an honest guess. Nobody made it up.
  rewrite: "It is an honest error: the story changed in {name:poss} hands on day {tick}."
  misremembered lie: It began as {author:poss} lie, and then changed by honest error in {name:poss} hands on day {tick}.
  god: "It is no villager's lie or error: {god} put it about on day {tick}."
  lie: "It is a lie: {name} made it up on day {tick}."
knew:
  alibi: "{Name} was really {place:at}."
  cover: "{Name} was really {place:at}, and {actor} was not."
  together: "{Name} and {actor} were really {place:at}."
  did: "{Name} knew the truth:"
  saw: "{Name} had seen what happened:"
  no alibi: "{Name} had heard {actor} accused, and had seen nothing that would clear {actor}."
  nothing: "{Name} had seen no such thing."
lies: The lies behind it
a lie: The lie
