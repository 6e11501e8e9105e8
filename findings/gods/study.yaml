name: Do different seeds find the same god?
description: The unseen power that each village has believed in most, left alone and with one ghost story planted.
scenario: no-god
ticks: 200
worlds: 60

conditions:
  left alone:
  a planted ghost:
    interventions:
      - {tick: 1, kind: rumour, to: Alice, text: A ghost is stealing the flour.}

# A village's god is the unseen cause with the most confidence behind it, summed over believers and days.
measures:
  god: >-
    select b.cause from belief_confidence c join beliefs b on b.id = c.belief where b.supernatural
    group by all order by round(sum(c.confidence), 6) desc, 1 limit 1
  domain: >-
    select b.matter from belief_confidence c join beliefs b on b.id = c.belief where b.supernatural
    group by all order by round(sum(c.confidence), 6) desc, 1 limit 1
  powers: select count(distinct cause) from beliefs where supernatural
  supernatural_doctrine: select count(*) > 0 from doctrines where supernatural
outcomes: [powers, supernatural_doctrine]
