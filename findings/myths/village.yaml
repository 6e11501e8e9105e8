# Three secret misdeeds. The study has one villager put each on the wrong person, knowingly or not.
name: Three Wrongs
villagers:
  - {name: Abel, role: smith}           # the three who did it
  - {name: Agnes, role: weaver}
  - {name: Arno, role: carter}
  - {name: Bram, role: shepherd}        # the three who are blamed
  - {name: Beth, role: brewer}
  - {name: Boris, role: cooper}
  - {name: Tess, role: baker}           # the three who first say so
  - {name: Tom, role: miller}
  - {name: Thea, role: potter}
  - {name: Hester, role: constable}
population: 15
offstage: [Corwin]
places: [the green, the common store, the mill, the river, the chapel]
matters:
  - {name: the murder, words: [killing, killer]}
  - {name: the grain, things: [the sacks, the seed corn, the flour]}
  - {name: the flock, things: [the lambs, the ewes, the fleeces]}
  - {name: the barn, kind: building}
  - {name: the chalice, kind: valuables}

interventions:
  - {tick: 1, kind: happening, secrecy: 0.8, story: {deed: kill, who: Abel, whom: Corwin, where: the river}}
  - {tick: 11, kind: happening, secrecy: 0.8, story: {deed: burn, who: Agnes, what: the barn, where: the mill}}
  - {tick: 21, kind: happening, secrecy: 0.8, story: {deed: steal, who: Arno, what: the chalice, where: the chapel}}
