name: Does forgetting enrich culture?
description: Human against perfect memory, in a village with no god. No measure asks where a belief came from.
scenario: {extends: no-god, population: 25}
ticks: 160
worlds: 40
seed: 2001
baseline: perfect

conditions:
  perfect: {set: {memory.profile: perfect}}
  human:
  perfect, no generations: {set: {memory.profile: perfect, generations.enabled: false}}
  human, no generations: {set: {generations.enabled: false}}
  human, fast: {set: {memory.decay_rate: 4}}
  human, nothing lost: {set: {memory.forgetting: false}}
  perfect, faithful: {set: {memory.profile: perfect, gossip.mutation: false}}
  perfect, five: {scenario: no-god, set: {memory.profile: perfect}}
  human, five: {scenario: no-god}

series: no
measures:
  varied: varied
  at_a_time: {mean: shared_claims, since: 81}
  supernatural: {mean: shared_supernatural_claims, since: 81}
  camps: {mean: factions, since: 81}
  variants: {mean: story_variants, since: 81}
outcomes: [at_a_time, varied_1d_by3_at30, varied_10d_by3_at30, varied_30d_by3_at30]
