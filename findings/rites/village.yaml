# The study adds one misdeed that five people see, so that its story starts out true and widely held.
name: The Ford
villagers:
  - {name: Abel, role: smith}
  - {name: Tess, role: baker}
  - {name: Tom, role: miller}
  - {name: Thea, role: potter}
  - {name: Bram, role: shepherd}
  - {name: Beth, role: brewer}
population: 15
offstage: [Corwin]
places: [the green, the common store, the mill, the ford, the chapel]
matters:
  - {name: the murder, words: [killing, killer]}
  - {name: the fire, kind: event, things: [the tithe barn]}  # so that no other trouble is about the barn
  - {name: the grain, things: [the sacks, the seed corn, the flour]}
  - {name: the flock, things: [the lambs, the ewes, the fleeces]}
