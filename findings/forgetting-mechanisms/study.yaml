name: What the effect of forgetting rests on
description: Five villagers with no god, with each mechanism switched off in turn.
scenario: no-god
ticks: 160
worlds: 30
baseline: human

conditions:
  human:
  perfect: {set: {memory.profile: perfect}}

  # These never act on a perfect memory, so each is compared with `perfect`.
  human, no rewriting: {set: {distortion.rate: 0}}
  human, no drift: {set: {distortion.drift: 0}}
  human, no misattribution: {set: {distortion.misattribution: 0}}
  human, no conflation: {set: {distortion.conflation: 0}}
  human, no loss of memories: {set: {memory.forgetting: false}}
  human, no loss of the source: {set: {memory.source_loss: 0}}
  human, no suggestion: {set: {gossip.suggestibility: 0}}

  # These act on both kinds, so each has a control of its own.
  human, no gossip: {set: {gossip.enabled: false}}
  perfect, no gossip: {set: {memory.profile: perfect, gossip.enabled: false}}
  human, no persuasion: {set: {belief.voicing: 0}}
  perfect, no persuasion: {set: {memory.profile: perfect, belief.voicing: 0}}
  human, no partial witnessing: {set: {happenings.partial: 0}}
  perfect, no partial witnessing: {set: {memory.profile: perfect, happenings.partial: 0}}
  human, no odd sights: {set: {happenings.oddness: 0}}
  perfect, no odd sights: {set: {memory.profile: perfect, happenings.oddness: 0}}
  human, no mood: {set: {mood.enabled: false}}
  perfect, no mood: {set: {memory.profile: perfect, mood.enabled: false}}
  human, no trauma: {set: {trauma.core_memories: false, trauma.dread: 0}}
  perfect, no trauma: {set: {memory.profile: perfect, trauma.core_memories: false, trauma.dread: 0}}
  human, no confirmation bias: {set: {belief.confirmation_bias: 1}}
  perfect, no confirmation bias: {set: {memory.profile: perfect, belief.confirmation_bias: 1}}
  human, no generations: {set: {generations.enabled: false}}
  perfect, no generations: {set: {memory.profile: perfect, generations.enabled: false}}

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
