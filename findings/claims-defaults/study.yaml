name: Claims 1 to 6, under the defaults
description: Whispers of three strengths, no god at all, and three settings that were reported to do nothing.
at: [40, 120]
ticks: 400
worlds: 30
scenario: neutral
baseline: neutral

conditions:
  neutral:
  low trauma: {scenario: low-trauma}
  high trauma: {scenario: high-trauma}
  no god: {scenario: no-god}
  less distortion: {set: {distortion.rate: 0.3}}
  one rumour at a time: {set: {gossip.rumour_capacity: 1}}
  half the meetings: {set: {social.meeting_frequency: 0.35}}

measures:
  # Whether a doctrine has ever been named.
  doctrine_formed: select count(*) > 0 from doctrines
  # The two to whom nobody whispers, over their days so far.
  bystander_valence: select avg(valence) from days where villager in ('Bob', 'Dmitri')
  # Whether a doctrine that was alive when the first founder retired is alive ten days after the last one did.
  # Blank if there was none, or if it is too soon to say.
  doctrine_survived: >-
    select bool_or(coalesce(died, 1e9) > last + 10)
    from doctrines, (select min(departed) as first, max(departed) as last from villagers where generation = 0)
    where tick <= first and coalesce(died, 1e9) >= first and last + 10 <= (select tick from branches)

outcomes: [
  total_core_memories_at_40, valence_at_40, bystander_valence_at_40, beliefs_at_40, trust_at_40, emergence_at_40,
  doctrine_formed_at_40,
  total_core_memories_at_120, valence_at_120, bystander_valence_at_120, beliefs_at_120, trust_at_120, emergence_at_120,
  doctrine_formed_at_120,
  total_core_memories, valence, bystander_valence, beliefs, trust, emergence, doctrine_formed]
