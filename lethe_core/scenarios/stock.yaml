# What the scenario reader supplies when a file or a god leaves it unsaid.

# How each sort of event feels, unless its own valence, arousal, importance or charge is given.
feelings:
  work: {valence: 0.2, arousal: 0.15, importance: 0.15}
  kindness: {valence: 0.55, arousal: 0.3, importance: 0.3}
  quarrel: {valence: -0.45, arousal: 0.55, importance: 0.35}
  loss: {valence: -0.45, arousal: 0.45, importance: 0.5}
  accident: {valence: -0.4, arousal: 0.55, importance: 0.3}
  disaster: {valence: -0.9, arousal: 0.85, importance: 0.9}
  sight: {valence: -0.2, arousal: 0.6, importance: 0.45}
  accusation: {valence: -0.6, arousal: 0.7, importance: 0.55}
  denial: {valence: 0.3, arousal: 0.7, importance: 0.6}
  omen: {valence: -0.4, arousal: 0.6, importance: 0.65}
  news: {valence: 0.4, arousal: 0.4, importance: 0.6}
  kindly: {valence: 0.7, arousal: 0.6, importance: 0.7}
  meanly: {valence: -0.5, arousal: 0.5, importance: 0.5}
  shortage: {valence: -0.6, arousal: 0.55, importance: 0.7}
  dies: {valence: -0.7, arousal: 0.75, importance: 0.85}
  leaves: {valence: -0.3, arousal: 0.4, importance: 0.6}

# The scenes of a scenario's own happenings and deeds, which say what details suit them.
scenes:
  work: [weather, labour]
  kindness: [weather, favour]
  quarrel: [weather, noise, temper]
  loss: [weather, loss]
  accident: [weather, noise]
  disaster: [loss, noise]
  sight: [dark, uncanny]
  misdeed: [weather, habit, cover]  # as well, if a person is to blame
  embellished: [habit, loss]  # those that a scenario's own embellishments suit

# The deeds that still make sense of a thing whose kind says little.
safe for:
  unknown: [quarrel over, neglect, tend]
  data: [quarrel over, steal, take, hide, missing, lose, tamper, forge]
  place: [quarrel over, neglect, tend, damage]

# The stock deeds, causes and ladders that are left out of a world with no place in the open air.
open air: [white bird, the flood, the frost, the wind, the storm, the silt, "stock:cold/1", "stock:rain/1", "stock:wind/1",
  "stock:dog/1", "stock:tracks/1"]

# There is one of each of these goals for every place, or for every matter of some kinds.
goals:
  stock:goal/haunt: {for each: place}
  stock:goal/safe: {aim: find out, for each: matter, kinds: [crop, food, water, animal, valuables, paper, data, cloth, tool, container,
    fuel, vessel, building, machine, place]}
  stock:goal/truth: {aim: find out, for each: matter, kinds: [event]}

departures: {dies: die, leaves: leave}
unexplained departures: {dies: dead, leaves: vanished}

# Done to something of theirs, as to their ale, these are the killing of someone who then dies.
deadly: [taint, foul, tamper, sabotage, cut, burn, sink]

# The deeds whose victim is none the wiser, if they are done in secret.
behind the back: [spy on, cheat, betray, curse, rob, lie to]

# What a user may write for a doer who is not known.
nobody: [nobody, no one, none, nothing, unknown, someone, somebody, something, nadie, alguien, nada, algo]

# How a motif is made from something remembered.
motifs:
  shade: the shade of {person}
  haunting: the presence at {place}
  voice of: the voice of {thing}
  spirit of: the spirit of {thing}
  power: the nameless power
  voice: the nameless voice

neighbourhoods: [Northside, Eastside, Southside, Westside, Hilltop, Waterside, Old Town, New Town]

pronouns: {he: he, him: he, él: he, el: he, she: she, her: she, ella: she, they: they, them: they, elle: they}

# What a user may write for all the villagers.
everyone: [everyone, everybody, all, every villager, all villagers, the whole village, the whole town, todos, todas,
  todo el mundo, todo el pueblo]

# The words for how one faction regards another.
standings:
  0.8: [allied, ally, allies, aliado, aliada, aliados, aliadas]
  0.4: [friendly, friend, friends, amistoso, amistosa, amigos, amigas]
  0: [neutral, indifferent, neutrales]
  -0.25: [wary, cool, distrustful, suspicious, receloso, recelosa]
  -0.5: [rival, rivals, rivalry, unfriendly, rivales]
  -0.9: [hostile, enemy, enemies, feud, at war, hostil, hostiles, enemigo, enemiga, enemigos]

# What each sort of relationship in the packs' scenario.yaml gives. One that is `mutual` is returned, unless the other
# has feelings of their own. A `weak` one gives way to any other between the same two.
bonds:
  kin: {trust: 0.8, affinity: 0.5, mutual: true, weak: true}
  couple: {trust: 0.85, affinity: 0.8, mutual: true, weak: true}
  friends: {trust: 0.8, affinity: 0.6, mutual: true, weak: true}
  loves: {trust: 0.85, affinity: 0.9}
  trusts: {trust: 0.85, affinity: 0.5}
  likes: {trust: 0.7, affinity: 0.4}
  knows: {weak: true}
  distrusts: {trust: 0.2, affinity: -0.3}
  dislikes: {trust: 0.35, affinity: -0.5}
  fears: {trust: 0.2, affinity: -0.5}
  rivals: {trust: 0.3, affinity: -0.4, mutual: true}
  hates: {trust: 0.1, affinity: -0.9}
  enemies: {trust: 0.1, affinity: -0.9, mutual: true}
  leader: {trust: 0.8, affinity: 0.4}
