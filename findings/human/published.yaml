# What has been published about people, and the measure of the village that each figure is set beside.
#
# use:       `fit` if the figure may be used to choose parameters, or `test` if it is held out
# read:      `authors` if read in the authors' own abstract or text, or `second-hand` if in someone else's account
# built_in:  what follows from the rules, whatever the seed
# outcome:   a reading of the results, to be revised whenever they change
# human:     a figure, the two ends of a range, or `above 0` where only a direction is known. Without it, not judged
# effect:    the measure is an effect, so it can have the right sign and the wrong size

forgetting_curve:
  title: The forgetting curve
  use: fit
  source: Ebbinghaus 1885; Murre & Dros 2015
  read: second-hand
  people: >-
    The time saved in relearning falls fast and then slowly, and a power law describes it better than an exponential
    in every subject. The ranges run from Dros to Ebbinghaus, who differ so much that they are easy to fall between.
  built_in: >-
    Fidelity is a power law by definition, so the better fit of one is no discovery, and worlds hardly differ.
    Comparing shapes also hides the first day, in which people lose most of their savings.
  outcome: >-
    The agreement is weak. The village is above both people on the second day, and the power law wins by very little,
    because the curve starts flat.
  # Savings on days 1, 2, 6 and 31. The shares below are these over the first.
  #   Ebbinghaus  0.337  0.278  0.254  0.211
  #   Dros        0.317  0.230  0.168  0.041
  measures:
    share_of_first_day_2: {human: [0.726, 0.825]}
    share_of_first_day_6: {human: [0.530, 0.754]}
    share_of_first_day_31: {human: [0.129, 0.626]}
    power_law_advantage: {human: above 0}
    fidelity_day_1: {}

repeated_recall:
  title: Repeated recall
  use: fit
  source: Bergman & Roediger 1999
  read: second-hand
  participants: 8
  people: >-
    Retelling a strange story over half a year, a handful of people got less and less of it right, while major errors
    held steady and so made up more and more of what they said.
  built_in: >-
    A new memory is exact, and a telling can only drop or exaggerate details, so a villager with no belief on the
    matter makes no major error at first. Errors then come on a schedule, and a faded memory is lost whole.
  outcome: >-
    Villagers are far more exact than people at first and after a week, and have nothing left after half a year.
    People are wrong from the start, and keep a garbled version.
  measures:
    accurate_day_0: {human: 0.19}
    accurate_day_7: {human: 0.09}
    accurate_day_180: {human: 0.04}
    minor_errors_day_0: {human: 0.21}
    minor_errors_day_7: {human: 0.18}
    minor_errors_day_180: {human: 0.07}
    major_errors_day_0: {human: 0.15}
    major_errors_day_7: {human: 0.18}
    major_errors_day_180: {human: 0.16}
    major_share_of_recalled_day_0: {human: 0.27}
    major_share_of_recalled_day_7: {human: 0.40}
    major_share_of_recalled_day_180: {human: 0.59}

levelling:
  title: Levelling
  use: fit
  source: Allport & Postman 1947
  read: second-hand
  people: A description passed from mouth to mouth had shed most of its details by the fifth or sixth telling.
  built_in: >-
    Each telling drops each detail with the chance `gossip.levelling`, and the result is that one number compounded.
    Agreement shows that the parameter has a human value, and nothing more.
  measures:
    details_lost_hop_5: {human: 0.7}
    details_lost_hop_6: {human: 0.7}

testing_effect:
  title: The testing effect
  use: test
  source: Roediger & Karpicke 2006
  read: second-hand
  people: People who had once recalled a passage kept more of it, days later, than people who had read it again.
  built_in: >-
    `memory.rehearsal` is larger than `memory.rehearing`, but each wins back a share of lost fidelity, and on the day
    of learning none is lost. The two arms then cannot differ in what they recall.
  outcome: >-
    Practising a day later makes next to no difference either. Rehearsal only puts off a rewrite, and by the second test
    both arms have had the same one.
  measures:
    recall_after_restudy_day_2: {human: 0.54}
    recall_after_restudy_day_7: {human: 0.42}
    recall_after_retelling_day_2: {human: 0.68}
    recall_after_retelling_day_7: {human: 0.56}
    retelling_advantage_day_2: {human: 0.14, effect: true}
    retelling_advantage_day_7: {human: 0.14, effect: true}
    late_retelling_advantage_day_2: {}
    late_retelling_advantage_day_7: {}

flashbulb:
  title: Flashbulb memory
  use: test
  source: Talarico & Rubin 2003
  read: authors
  participants: 54
  people: >-
    Memories of a shock grew inconsistent as fast as everyday ones, but people lost confidence only in the everyday
    ones. The zeros stand for "no difference" and "no fall", and are not published figures.
  built_in: >-
    Both halves are rules. Confidence is made to fall less the more emotional a memory is, which gives the agreement.
    A core memory is made to decay far more slowly, so a gap in consistency was expected.
  outcome: >-
    Most worlds give the same values, because rewrites come on a schedule. By the last probe the everyday memory is
    lost, so its fall in confidence is total.
  measures:
    consistency_gap_day_7: {human: 0}
    consistency_gap_day_42: {human: 0}
    consistency_gap_day_224: {human: 0}
    shocking_confidence_fall_day_7: {human: 0}
    shocking_confidence_fall_day_42: {human: 0}
    shocking_confidence_fall_day_224: {human: 0}
    everyday_confidence_fall_day_7: {human: above 0}
    everyday_confidence_fall_day_42: {human: above 0}
    everyday_confidence_fall_day_224: {human: above 0}

co_witness:
  title: Co-witnesses
  use: test
  source: Gabbert, Memon & Allan 2003
  read: authors
  people: After talking a crime over, most witnesses reported something that only the other had seen.
  built_in: >-
    That hearers take up another's details is a rule. How many do is set by `gossip.suggestibility` and trust, less
    what the tellings drop.
  measures:
    reporting_unseen: {human: 0.71, effect: true}
    holding_unseen: {}

illusory_truth:
  title: Illusory truth
  use: test
  source: Dechêne et al. 2010
  read: second-hand
  people: Across many experiments, a repeated statement was rated truer, by a small to middling amount.
  built_in: >-
    A story heard again counts as evidence again, which gives the direction. The size of d depends on how much
    villagers differ, and so on how long the protocol lets the village live first.
  outcome: >-
    Belief does rise with repetition, by about the human amount, but the interval is too wide for the rule to call it
    near. Confidence in the memory goes the other way: a second hearing wins back less than the days since the first
    took, so the new story is the surer one. That d is large because villagers differ so little.
  measures:
    belief_d: {human: [0.39, 0.5], effect: true}
    belief_gain: {}
    memory_confidence_d: {}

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
    average zero, so nothing gives ordinary villagers a lean to the pleasant.
  outcome: >-
    In a low mood, d is many times the human one. Recall takes the few best scores with no noise, so a small bias
    sways much of what comes to mind. The protocol's fixed number of memories a cue enlarges d too.
  measures:
    not_depressed_d: {human: 0.15, effect: true}
    induced_sadness_d: {human: -0.12, effect: true}
    depressed_d: {human: -0.19, effect: true}

counterintuitive_advantage:
  title: Counterintuitive details
  use: test
  source: Barrett & Nyhof 2001; Norenzayan et al. 2006
  read: authors
  people: Things that are a little impossible survive a chain of retellings, or a week, better than ordinary things.
  built_in: >-
    No rule that drops a detail asks whether it is uncanny, so no advantage is possible. `gossip.uncanny` makes a whole
    story likelier to be told, which a forced chain does not measure.
  measures:
    advantage_after_retellings: {human: above 0}
    advantage_after_week: {human: above 0}

never_hear:
  title: Those who never hear
  use: test
  source: Sudbury 1985
  read: authors
  people: >-
    This is a theorem about the Maki-Thompson model, and no observation of people: a rumour whose tellers stop on
    meeting someone who knows it dies out before about a fifth have heard.
  built_in: >-
    Tellers tire by that model's rule, and the protocol sets parameters to meet its other assumptions. It
    checks the machinery of gossip, and is no evidence about people or about the default village.
  outcome: >-
    The rumour goes further than the theorem allows. A teller who has several conversations in a day tells it in all of
    them, and only then tires, so each makes more tellings than the theorem gives them.
  measures:
    never_hearing: {human: 0.203}
    took_off: {}
