name: Does Lethe show what an earlier program reported?
description: Whispers that differ only in charge, no god at all, and three settings that were reported to do nothing.
scenario: neutral
ticks: 400
at: [40, 120]
worlds: 40
seed: 2001

factors:
  model:
    defaults:
    classic: {mind: stub, set: {memory.profile: classic}}
  village:
    neutral:
    high trauma: {scenario: high-trauma}
    no god: {scenario: no-god}
    less distortion: {set: {distortion.rate: 0.3}}
    one rumour at a time: {set: {gossip.rumour_capacity: 1}}
    half the meetings: {set: {social.meeting_frequency: 0.35}}

series: no
measures: [legacy]
outcomes: [total_core_memories_at_40, legacy_bystander_valence, valence_at_120, trust_at_120]
