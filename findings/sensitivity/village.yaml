# A small village in which every mechanism has something to act on before day 140.
name: All at Once
villagers:
  - {name: Abel, role: smith, neighbourhood: Hill}
  - {name: Agnes, role: weaver, neighbourhood: Hill, goals: [{protect: Abel}]}
  - {name: Hester, role: constable, neighbourhood: Hill}
  - {name: Tess, role: baker, neighbourhood: Hill}
  - {name: Tom, role: miller, neighbourhood: Hill, goals: [{blame: Bram}]}
  - {name: Wen, role: priest, neighbourhood: Hill, goals: [keep watch at the chapel]}
  - {name: Bram, role: shepherd, neighbourhood: Shore}
  - {name: Beth, role: brewer, neighbourhood: Shore}
  - {name: Boris, role: cooper, neighbourhood: Shore}
  - {name: Thea, role: potter, neighbourhood: Shore}
  - {name: Pip, role: fisherman, neighbourhood: Shore}
  - {name: Rose, role: net mender, neighbourhood: Shore}
offstage: [Corwin]
neighbourhoods:
  - {name: Hill, places: [the green, the chapel]}
  - {name: Shore, places: [the inn, the jetty]}
places: [the mill]
factions:
  - {name: the Guild, members: [Abel, Agnes, Tom], place: the mill, standing: {the Boatmen: rival}}
  - {name: the Boatmen, members: [Bram, Pip, Rose], place: the jetty}
matters:
  - {name: the murder, words: [killing, killer]}
  - {name: the grain, things: [the sacks, the seed corn, the flour]}
  - {name: the flock, things: [the lambs, the ewes, the fleeces]}
  - {name: the well, words: [water]}

rumours:
  - {to: Beth, name: theft, text: Boris stole the sacks at the mill by night.}
  - {to: Thea, text: A ghost is stealing the lambs.}
interventions:
  - {tick: 3, kind: whisper, to: Rose, charge: -0.9, text: Something watches from the water.}
  - {tick: 10, kind: happening, text: Abel stabbed Corwin at the mill at midnight., witnesses: [Tess], secrecy: 0.8}
  - {tick: 11, kind: happening, text: Wen found Corwin dead at the mill at dawn., witnesses: [Hester, Beth, Pip]}
  - {tick: 40, kind: scarcity, resource: the grain, days: 10}
