name: Forgetting and culture, among 25
description: Human against perfect memory, crossed with faithful against changing retelling, with no god.
scenario: {extends: no-god, population: 25}
ticks: 160
worlds: 30
baseline: perfect, faithful

conditions:
  perfect, faithful: {set: {memory.profile: perfect, gossip.mutation: false}}
  perfect, changing: {set: {memory.profile: perfect}}
  human, faithful: {set: {gossip.mutation: false}}
  human, changing:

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
