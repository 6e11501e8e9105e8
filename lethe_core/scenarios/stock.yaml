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
  shortage: {valence: -0.6, arousal: 0.55, importance: 0.7}
  dies: {valence: -0.7, arousal: 0.75, importance: 0.85}
  leaves: {valence: -0.3, arousal: 0.4, importance: 0.6}

shortage: "{matter} ran short without warning"
departures:
  dies: "{name} died."
  leaves: "{name} went away for good."

# How a motif is made from something remembered.
motifs:
  shade: the shade of {person}
  haunting: the presence at {place}
  voice of: the voice of {thing}
  voice: the nameless voice

neighbourhoods: [Northside, Eastside, Southside, Westside, Hilltop, Waterside, Old Town, New Town]
