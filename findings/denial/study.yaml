# A study to copy. Put your own people and ties in office.yaml, and your own question in `measures`.
name: Does an early denial stop a false accusation?
description: Ada hears that Nils stole the petty cash. Three people are then told that he did not, on day 2 or on day 15.
scenario: office.yaml       # beside this file
ticks: 40
worlds: 30                  # each condition runs on the same 30 seeds
baseline: no denial

conditions:
  no denial:
  early:
    interventions:
      - &denial
        tick: 2
        kind: rumour
        to: Ada
        text: Nils did not steal the petty cash.
        claim: {matter: the petty cash, cause: Nils, polarity: deny}
      - {<<: *denial, to: Kira}
      - {<<: *denial, to: Vera}
  late:
    interventions:
      - {<<: *denial, tick: 15}
      - {<<: *denial, tick: 15, to: Kira}
      - {<<: *denial, tick: 15, to: Vera}

# Each is a query on one world that gives one value. `lethe sql --tables` describes the tables.
measures:
  # Those who were told the planted story itself. Others are only told what someone believes, and are not counted.
  heard: select count(distinct villager) from memories where origin in (select id from interventions where tick = 0)
  ever_believed: >-
    select count(distinct villager) from beliefs
    where matter = 'the petty cash' and cause = 'Nils' and polarity = 'affirm' and peak >= 0.3
  still_believe: >-
    select count(*) from beliefs
    where matter = 'the petty cash' and cause = 'Nils' and polarity = 'affirm' and confidence >= 0.3 and ended is null

# Only these are tested, so the correction for many tests is no harsher than it need be.
outcomes: [heard, ever_believed, still_believe]
