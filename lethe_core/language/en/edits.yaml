# What is said of an edit to a running world, and of what it does.
place:
  all: "{God} adds a place: {name}."
  some: "{God} adds a place in {homes}: {name}."
neighbourhood: "{God} adds a neighbourhood: {name}, with {places}."
matter:
  alone: "{God} adds a matter: {name}."
  things: "{God} adds a matter: {name}, with {things}."
  words: It is also known by {words}.
player: "{God} adds a player: {name}."
offstage: "{God} adds someone who is only spoken of: {name}."
dead: "{God} adds someone who is dead: {name}."
role: "{Name} is {role:a}."
faction: "{God} adds a faction: {name}."
standing:
  one way: "{God} sets how {faction} {faction~regards} {toward}: {standing}."
  mutual: "{God} sets how {faction} and {toward} regard each other: {standing}."
  own: "{God} sets how the members of {faction} regard each other: {standing}."
  usual: as usual
haunt:
  at: "{God} has {faction} meet {place:at}."
  nowhere: "{God} leaves {faction} with no meeting place."
join: "{God} has {to} join {faction}."
leave: "{God} has {to} leave {faction}."
tie:
  one way: "{God} changes how {to} {n:regards|regard} {toward}: {parts}."
  mutual: "{God} changes how {to} and {toward} regard each other: {parts}."
  trust: trust {value}
  affinity: affinity {value}
  linked: "{God} links {to} with {toward} in the network."
  unlinked: "{God} parts {to} from {toward} in the network."
change:
  whole: "{God} changes {name}, who {parts}."
  role: is now {role:a}
  inquires: looks into misdeeds
  not inquires: does not look into misdeeds
  neighbourhood: lives in {home}
  workplace: works {place:at}
  voice: has the voice “{voice}”
  pronouns: goes by “{pronouns}”
  age: is of another age
  traits: has {traits}
  goals: now wants only {goals}
  no goals: has no particular goal
  added: now wants {goals}
  dropped: no longer wants {goals}
  goal: “{text}”
traits:
  openness: openness {value}
  conscientiousness: conscientiousness {value}
  extraversion: extraversion {value}
  agreeableness: agreeableness {value}
  neuroticism: neuroticism {value}
pronouns: {he: he, she: she, they: they}
note:
  set: "{God} writes a note on {name}."
  removed: "{God} removes a note on {name}."
  story: a story
settles: "{God} adds a villager: {name}, {role:a}."
stock:
  whole: "{God} changes what the world is made from: {parts}."
  name: its name
  description: its description
  happenings: the kinds of happening
  deeds: its deeds
  times: "{n} more {n:time|times}"
  details: "{n} more {n:detail|details}"
  embellishments: "{n} more {n:embellishment|embellishments}"
  goals: "{n} more {n:goal|goals} to draw from"
script: "{God} applies an edited scenario file."
forget:
  about: "{God} makes {to} forget:"
  person: "{God} makes {to} forget all about {person}."
  memory: "{God} makes {to} forget {memory}."
pin:
  about: "{God} pins, for {to}:"
  person: "{God} pins, for {to}, all that is known of {person}."
  memory: "{God} pins {memory}, for {to}."
unpin:
  about: "{God} unpins, for {to}:"
  person: "{God} unpins, for {to}, all that is known of {person}."
  memory: "{God} unpins {memory}, for {to}."
holder: whoever holds it
fixed: It is pinned, so it will neither fade nor change in the telling.

erased:
  memory: "{Name} forgets:"
  belief: "{Name} no longer believes:"
  dread: "{Name} no longer dreads {target}."
  goal: "{Name} gives up a goal:"
  inquiry: "{Name} stops looking into {title}."
  person: "{Name} no longer knows {target}."
  traces: "{Name} loses the last traces of it."
pinned: "{Name} will always remember:"
unpinned: "{Name} may now forget:"
more: And {n} more.

kind: An edit
would lapse: "It would come to nothing: {reason}."
lapses:
  lacking: there is no “{name}” in this world
  no match:
    about: "{who} no memory that matches “{about}”"
    person: "{who} no memory of {person}"
    memory: "{who} no memory or belief {memory}"
  who: {one: "{name} has", several: "they have", anyone: "the villagers have"}
  pinned: all that matches is pinned already
  unpinned: nothing that matches is pinned
  member: whoever is meant belongs to it already
  no member: nobody who is meant belongs to it
  no goal: "{name} has no such goal"
