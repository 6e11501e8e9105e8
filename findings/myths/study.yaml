name: Does a lie or an honest error make the longer-lived myth?
description: Three false charges, each given to one villager who knows it to be false or has it as hearsay.
scenario: village.yaml
ticks: 300
worlds: 60
baseline: error, hearsay

conditions:
  error, hearsay:
    interventions:
      - {tick: 2, kind: rumour, to: Tess, story: &killing {deed: kill, who: Bram, whom: Corwin, where: the river}}
      - {tick: 12, kind: rumour, to: Tom, story: &arson {deed: burn, who: Beth, what: the barn, where: the mill}}
      - {tick: 22, kind: rumour, to: Thea, story: &theft {deed: steal, who: Boris, what: the chalice, where: the chapel}}
  lie, hearsay:
    interventions:
      - {tick: 2, kind: lie, from: Tess, story: *killing}
      - {tick: 12, kind: lie, from: Tom, story: *arson}
      - {tick: 22, kind: lie, from: Thea, story: *theft}
  error, sworn:
    interventions:
      - {tick: 2, kind: rumour, to: Tess, story: &sworn_killing {<<: *killing, by: Tess, stance: saw}}
      - {tick: 12, kind: rumour, to: Tom, story: &sworn_arson {<<: *arson, by: Tom, stance: saw}}
      - {tick: 22, kind: rumour, to: Thea, story: &sworn_theft {<<: *theft, by: Thea, stance: saw}}
  lie, sworn:
    interventions:
      - {tick: 2, kind: lie, from: Tess, story: *sworn_killing}
      - {tick: 12, kind: lie, from: Tom, story: *sworn_arson}
      - {tick: 22, kind: lie, from: Thea, story: *sworn_theft}
  untold:

series: no
measures: [myth]
outcomes: [myth_killing_days, myth_arson_days, myth_theft_days]
