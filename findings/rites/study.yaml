name: Do rites keep a story truer, or only alive?
description: One witnessed misdeed, in a village with no rites, the usual ones, or a rite for almost any firm belief.
scenario: village.yaml
ticks: 300
worlds: 40

factors:
  deed:
    killing:
      interventions:
        - &seen
          tick: 1
          kind: happening
          witnesses: [Tess, Tom, Thea, Bram, Beth]
          story: {deed: stab, who: Abel, whom: Corwin, where: the ford, when: at dusk, with: a boathook, why: over a debt}
    arson:
      interventions:
        - <<: *seen
          story: {deed: burn, who: Abel, what: the tithe barn, where: the ford, when: at dusk, with: a lantern, why: over a debt}
  rites:
    none: {set: {rites.enabled: false}}
    usual:
    eager: {set: {rites.founding: 0.3, rites.worldly: 1}}
    fixed: {set: {rites.founding: 0.3, rites.worldly: 1, tenets.enabled: false}}

series: no
measures: [story]
outcomes: [story_late_known, story_late_right, story_late_wrong]
