# What a god is told on queuing an intervention, beside what narration.yaml says of it.
queued: Queued for day {tick}.
previewed: Not queued, and nothing has changed.
done: Done, on day {tick}.
repeated: This was done already, on day {tick}.
lapsed: "It came to nothing: {reason}."
withdrawn: Withdrawn. It was to have been on day {tick}.
reading: Read as “{story}”
survivor: "{Name} is still among the villagers, and will go on as one. A `depart` removes a villager."

# Why a telling, a lie or an act on a group lapsed
untold:
  no teller: "{teller} is not here"
  no story: "{teller} has no story to tell"
  unknown: "{teller} knows no story that matches “{about}”"
  forgotten: "{teller} cannot bring the story to mind"
  no hearers: none of those whom it was meant for is here
  no meeting: fewer than two of them are here
  believed: "{teller} takes it to be true, so it would be no lie"

everyone: everyone
neighbourhood: everyone in {name}
lies:
  alone: "{god} has {teller} make up a lie:"
  told: "{god} has {teller} lie to {to}:"
  alibi: It gives {name} an alibi, for the gravest trouble that {teller} then knows of.
play:
  meet: "{names} meet."
  meet at: "{names} meet {place:at}."
  move: "{To} can now be found {place:at}."
  say: "{teller} says to {to}:"
  lie: "{teller} lies to {to}:"
  ask: "{teller} asks {to}:"

# Who is to know of a happening or a departure
known:
  secret: It is a secret, which only {names} will know.
  unknown: It is a secret, which no villager will know.
  present: Only those who are there will know who did it.
  named: Only {names} will see it.
  news: "The others learn only this: “{news}”"
  kept from: It is kept from {names}.
  reasons: {guilt: It is kept out of guilt., loyalty: It is kept out of loyalty., fear: It is kept out of fear.}

# How a goal was read
goal: "Goal “{text}”: {reading}."
aims:
  none: no aim, so it is not acted on
  place: no aim but to be {place:at}
  find out: to look into {trouble}
  hide: to keep quiet about {trouble}, and remove its traces
  blame: to put the blame for {trouble} on {person}
  protect: to shield {person}
  spread: to spread “{story}”
troubles:
  any: any misdeed
  matter: any trouble with {matter}
  incident: "{title}"
office: It is {name:poss} office to look into misdeeds.
member: "{Name} belongs to {factions}."
faction:
  members: "Members: {names}."
  nobody: It has no members yet.
  place: It meets {place:at}.
  standing: "Standing: {standings}."
