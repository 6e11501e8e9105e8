name: How fast is best to forget?
description: Five villagers with no god, whose memories decay from an eighth as fast as usual to four times as fast.
scenario: no-god
ticks: 160
worlds: 30
sweep: {memory.decay_rate: [0.125, 0.25, 0.5, 1, 2, 4]}
baseline: 1

# None of these asks where a belief came from, so a village that never forgets can score as high as any.
# A claim is shared when three villagers hold it on the same day.
measures:
  shared: select avg(shared_claims) from metrics where tick > 80
  supernatural: select avg(shared_supernatural_claims) from metrics where tick > 80
  camps: select avg(factions) from metrics where tick > 80
  variants: select avg(story_variants) from metrics where tick > 80
  # How many different claims were ever shared.
  repertoire: >-
    select count(distinct claim) from
    (select claim from belief_confidence where confidence >= 0.3 group by claim, tick having count(*) >= 3)
  # The most days for which any one claim was shared.
  longest_tradition: >-
    select coalesce(max(days), 0) from (select count(*) as days from
    (select claim from belief_confidence where confidence >= 0.3 group by claim, tick having count(*) >= 3)
    group by claim)
outcomes: [shared, supernatural, camps, variants, repertoire, longest_tradition]
