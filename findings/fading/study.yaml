name: Is it the fading or the rewriting?
description: Human memory with its fading and its rewriting each switched on or off, with and without generations.
scenario: {extends: no-god, population: 25}
ticks: 160
worlds: 40
seed: 2001

factors:
  fading:
    kept: {set: {memory.decay_rate: 0, memory.forgetting: false}}
    faded:
  rewriting:
    intact: {set: {distortion.rate: 0, gossip.suggestibility: 0}}
    rewritten:
sweep:
  generations.enabled: [true, false]

series: no
measures:
  varied: varied
  at_a_time: {mean: shared_claims, since: 81}
  supernatural: {mean: shared_supernatural_claims, since: 81}
  camps: {mean: factions, since: 81}
  variants: {mean: story_variants, since: 81}
outcomes: [at_a_time, varied_1d_by3_at30, varied_10d_by3_at30, varied_30d_by3_at30]
