# What has been published about people, and the measure of the village that each figure is set beside.
#
# use:        `fit` if the figures may be used to choose parameters, or `test` if they are held out
# read:       `authors` if read in the authors' own abstract or text, or `second-hand` if in someone else's account
# built_in:   what follows from the rules, whatever the seed
# outcome:    a reading of the results. README.template.md stops the build if they no longer bear it out
# size:       the published figure, or the two ends of a range
# direction:  where people's effect lies. A plain level has none, and is left out of the tally of directions
# by:         another measure, on which the direction is judged
#
# A measure with neither size nor direction is given for context.

tolerances:
  - &share
    of: a share of parts or of people, or a difference of two
    within: 0.1
    why: Such figures come from one story and a few dozen people at most, and another story would move them as far.
  - &rating
    of: a change in confidence, from 0 to 1
    within: 0.1
    why: It is about half a step on a scale of seven points.
  - &small_d
    of: Cohen's d for illusory truth and mood
    within: 0.1
    why: The two estimates for illusory truth are 0.11 apart, and those for mood are little further than that from zero.
  - &large_d
    of: Cohen's d for debunking and persistence
    within: 0.3
    why: One meta-analysis gives estimates of persistence that are 0.31 apart, so it fixes these no more closely.
  - &gap
    of: the best gap between two hearings
    factor: 2
    why: The optimum is flat, and the gaps that were tried on people are about a factor of two apart.

experiments:
  forgetting_curve:
    title: The forgetting curve
    use: fit
    source: Ebbinghaus 1885; Murre & Dros 2015
    read: second-hand
    people: >-
      The time saved in relearning falls fast and then slowly, and a power law describes it better than an exponential
      in every subject. The ranges run from Dros to Ebbinghaus, who differ so much that they are easy to fall between.
    built_in: >-
      Strength is a power of age, and the chance of recalling a part is a power of strength, so the better fit of a
      power law is no discovery. The steepness is fitted. Comparing shapes hides the first day, in which people lose
      most of their savings.
    # Savings on days 1, 2, 6 and 31. The shares below are these over the first.
    #   Ebbinghaus  0.337  0.278  0.254  0.211
    #   Dros        0.317  0.230  0.168  0.041
    measures:
      share_of_first_day_2: {size: [0.726, 0.825], tolerance: *share}
      share_of_first_day_6: {size: [0.530, 0.754], tolerance: *share}
      share_of_first_day_31: {size: [0.129, 0.626], tolerance: *share}
      power_law_advantage: {direction: above 0}
      accurate_day_1: {}

  repeated_recall:
    title: Repeated recall
    use: fit
    source: Bergman & Roediger 1999
    read: second-hand
    people: >-
      Retelling a strange story over half a year, eight people got less and less of it right, while major errors held
      steady and so made up more and more of what they said.
    built_in: >-
      Much of a long story is missed at the first hearing, and a fixed share of the gaps is guessed, so there are
      errors from the start. A guess that is told is learnt. The levels are fitted.
    outcome: >-
      A telling lifts strength above 1, where nothing lapses, so a retold story loses next to nothing in a week and
      too little in half a year. Too much of what is left is therefore right, which is the miss.
    measures:
      accurate_day_0: {size: 0.19, tolerance: *share}
      accurate_day_7: {size: 0.09, tolerance: *share}
      accurate_day_180: {size: 0.04, tolerance: *share}
      minor_errors_day_0: {size: 0.21, tolerance: *share}
      minor_errors_day_7: {size: 0.18, tolerance: *share}
      minor_errors_day_180: {size: 0.07, tolerance: *share}
      major_errors_day_0: {size: 0.15, tolerance: *share}
      major_errors_day_7: {size: 0.18, tolerance: *share}
      major_errors_day_180: {size: 0.16, tolerance: *share}
      major_share_of_recalled_day_0: {size: 0.27, tolerance: *share}
      major_share_of_recalled_day_7: {size: 0.40, tolerance: *share}
      major_share_of_recalled_day_180: {size: 0.59, tolerance: *share}

  levelling:
    title: Levelling
    use: fit
    source: Allport & Postman 1947
    read: second-hand
    people: A description passed from mouth to mouth had shed most of its details by the fifth or sixth telling.
    built_in: >-
      Each hearer misses some details and each teller drops some, and the result is those two losses compounded. Both
      are fitted.
    measures:
      details_lost_hop_5: {size: 0.7, tolerance: *share}
      details_lost_hop_6: {size: 0.7, tolerance: *share}

  fading_affect:
    title: Fading affect
    use: fit
    source: Ritchie et al. 2015
    read: authors
    people: In each of ten cultures, bad memories had lost more of their feeling than good ones had.
    built_in: >-
      All of it. `human.pain` is larger than `human.pleasure`, and was set so for this finding. There is no size to fit.
    measures:
      fading_bias: {direction: above 0}
      unpleasant_feeling_lost: {}
      pleasant_feeling_lost: {}

  testing_effect:
    title: The testing effect
    use: test
    source: Roediger & Karpicke 2006
    read: second-hand
    people: People who had once recalled a passage kept more of it, days later, than people who had read it again.
    built_in: >-
      A telling adds `human.telling` times what a hearing does, and the fit may not put that below 1. Against this, a
      telling does nothing for a part that it leaves out, and a second hearing can supply one that was missed. So the
      rules lean to the human direction without ensuring it, and no level is set by them.
    outcome: >-
      Both arms recall far too much, and on day 2 the teller is behind. The likely cause is the time scale: a second use
      on the first day holds strength near 1 for days, so all that tells the arms apart is what the teller left out.
      `memory.human_rate` sets that scale, and is kept, since to change it for this would be to fit to a held-out effect.
    measures:
      recall_after_restudy_day_2: {size: 0.54, tolerance: *share}
      recall_after_restudy_day_7: {size: 0.42, tolerance: *share}
      recall_after_retelling_day_2: {size: 0.68, tolerance: *share}
      recall_after_retelling_day_7: {size: 0.56, tolerance: *share}
      retelling_advantage_day_2: {size: 0.14, tolerance: *share, direction: above 0}
      retelling_advantage_day_7: {size: 0.14, tolerance: *share, direction: above 0}

  spacing:
    title: Spacing
    use: test
    source: Cepeda et al. 2008
    read: second-hand
    people: >-
      Facts studied on two days were kept better than facts studied twice on one, and the later the test, the longer
      was the best gap between the two.
    built_in: >-
      A use wanes the faster, the stronger the memory already was. That rule and its two numbers are Pavlik and
      Anderson's, who made it to give a benefit of spacing and a best gap that grows with the delay. Where the best
      gaps fall is not set by it, and depends on the fitted `memory.human_rate`.
    outcome: >-
      Spaced beats massed at both delays, and the best gap grows. The optimum is so flat that the intervals for the
      longer delays span several gaps, and the benefit is under a tenth of the story.
    measures:
      best_gap_day_7: {size: 1, tolerance: *gap}
      best_gap_day_35: {size: 11, tolerance: *gap}
      best_gap_day_70: {size: 21, tolerance: *gap}
      spaced_advantage_day_35: {direction: above 0}
      spaced_advantage_day_70: {direction: above 0}
      best_gap_growth: {direction: above 0}

  flashbulb:
    title: Flashbulb memory
    use: test
    source: Talarico & Rubin 2003
    read: authors
    people: >-
      In 54 people, memories of a shock grew inconsistent as fast as everyday ones, but confidence fell only for the
      everyday ones. "Near 0" stands for "no difference" and "no fall", and is not a published size.
    built_in: >-
      Confidence is made to fall with a memory's strength, and the less the more emotional it is, which all but settles
      the six rows on confidence. Emotion protects who did what and no other part, which limits the gap in consistency
      but does not close it. A grave matter also comes back to mind, and is rehearsed by that.
    outcome: >-
      By the later probes the shock is the more consistent, probably because reminders have rehearsed it and who did it
      is protected.
    measures:
      consistency_gap_day_7: {direction: near 0, tolerance: *share}
      consistency_gap_day_42: {direction: near 0, tolerance: *share}
      consistency_gap_day_224: {direction: near 0, tolerance: *share}
      shocking_confidence_fall_day_7: {direction: near 0, tolerance: *rating}
      shocking_confidence_fall_day_42: {direction: near 0, tolerance: *rating}
      shocking_confidence_fall_day_224: {direction: near 0, tolerance: *rating}
      everyday_confidence_fall_day_7: {direction: above 0}
      everyday_confidence_fall_day_42: {direction: above 0}
      everyday_confidence_fall_day_224: {direction: above 0}
      shocking_reported_day_224: {}
      everyday_reported_day_224: {}

  co_witness:
    title: Co-witnesses
    use: test
    source: Gabbert, Memon & Allan 2003
    read: authors
    people: After talking a crime over, most witnesses reported something that only the other had seen.
    built_in: >-
      That hearers take up another's details is a rule. How many do is set by `gossip.suggestibility` and trust, less
      what is missed or left out, and neither was fitted.
    measures:
      reporting_unseen: {size: 0.71, tolerance: *share, direction: above 0, by: gain_from_talk}
      gain_from_talk: {}

  illusory_truth:
    title: Illusory truth
    use: test
    source: Dechêne et al. 2010
    read: second-hand
    people: Across many experiments, a repeated statement was rated truer, by a small to middling amount.
    built_in: >-
      A story heard again is held with more confidence and counts as evidence again, which gives the direction. The size
      of d depends on how much villagers differ, and so on how long the protocol lets the village live first.
    outcome: >-
      The effect is about three times too large. The likely cause is that a second hearing is a second piece of
      evidence, weighed alike by all, where for people it only makes a statement feel familiar. Villagers also differ
      little, and give a belief with no noise.
    measures:
      belief_d: {size: [0.39, 0.5], tolerance: *small_d, direction: above 0}
      belief_gain: {}

  continued_influence:
    title: Continued influence
    use: test
    source: Chan, Jones, Jamieson & Albarracín 2017
    read: authors
    people: Over 52 studies, a correction took away much of the belief in a false report, and left much of it standing.
    built_in: >-
      A denial is weighed against an accusation and does not erase it, so some fall in belief is a rule, and whether any
      belief is left is not. Those who were never misinformed have next to no belief in it, which narrows the spread
      and enlarges d for persistence.
    outcome: >-
      Debunking is too weak: a bare denial takes away about half of the belief, and those who never formed one widen
      the spread. Persistence is just past its tolerance, against a control group that hardly varies.
    measures:
      debunking_d: {size: [1.14, 1.33], tolerance: *large_d, direction: above 0}
      persistence_d: {size: [0.75, 1.06], tolerance: *large_d, direction: above 0}
      belief_when_misinformed: {}
      belief_when_corrected: {}

  mood_congruence:
    title: Mood-congruent recall
    use: test
    source: Matt, Vázquez & Campbell 1992
    read: authors
    people: >-
      People who are not depressed recall slightly more of what is pleasant, and the saddened and the depressed slightly
      more of what is not. A positive d leans to the pleasant.
    built_in: >-
      `recall.mood_bias` favours memories that match the mood, which gives the direction in a low one. Resting moods
      average zero, so it gives ordinary villagers no lean to the pleasant.
    outcome: >-
      Nothing in the rules makes ordinary villagers favour the pleasant, and any such lean is far short of people's. In
      a low mood d is about four times too large. `recall.mood_bias` sets it, and was not fitted.
    measures:
      not_depressed_d: {size: 0.15, tolerance: *small_d, direction: above 0}
      induced_sadness_d: {size: -0.12, tolerance: *small_d, direction: below 0}
      depressed_d: {size: -0.19, tolerance: *small_d, direction: below 0}

  counterintuitive_advantage:
    title: Counterintuitive details
    use: test
    source: Barrett & Nyhof 2001; Norenzayan et al. 2006
    read: authors
    people: Things that are a little impossible survive a chain of retellings, or a week, better than ordinary things.
    built_in: >-
      All of it. `human.distinctiveness` makes an uncanny detail harder to miss, slower to fade and less often left out.
    measures:
      advantage_after_retellings: {direction: above 0}
      advantage_after_week: {direction: above 0}

  mnemonic_convergence:
    title: Mnemonic convergence
    use: test
    source: Coman, Momennejad, Drach & Geana 2016
    read: authors
    people: >-
      In 14 groups of ten, talk left people remembering more of the same things. It did so more where the network had
      no clusters, and more for two people the fewer steps lay between them. Only the abstract was read, which gives
      the design and says that the network mattered, but not which way. So the two directions that depend on the
      network are unchecked against the paper.
    built_in: >-
      A telling strengthens what it mentions and weakens what it passes over, in teller and hearer, so partners grow
      alike. No rule of memory looks at the network, so the effects of its shape and of distance are not set directly.
    outcome: >-
      Talk does make memories alike, and most of all neighbours'. The network with no clusters is not found to converge
      more, which is a miss. The likely cause is that each pair talks once, so a detail seldom travels two steps, while
      a cluster's members hear the same details twice.
    measures:
      convergence: {direction: above 0}
      unclustered_advantage: {direction: above 0}
      neighbour_advantage: {direction: above 0}

  risk_amplification:
    title: The amplification of risk
    use: test
    source: Moussaïd, Brighton & Gaissmaier 2015
    read: authors
    people: >-
      Passed down ten people, word of a hazard lost most of its content, gathered errors, and leant further and further
      toward what its tellers already thought.
    built_in: >-
      All three directions. Tellers drop and exaggerate details, and `human.slant` has them spare those that suit their
      outlook.
    measures:
      shortening: {direction: above 0}
      growth_of_error: {direction: above 0}
      drift_toward_own_view: {direction: above 0}
