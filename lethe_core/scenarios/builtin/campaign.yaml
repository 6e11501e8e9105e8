# A campaign for a game master: townsfolk who remember, misremember and talk between games.
#
#   lethe scenario show campaign > mine.yaml       copy this file, and make it yours
#   lethe run mine.yaml --ticks 7                  a week passes
#   lethe god happening "Kestra broke the shrine bell." --actor Kestra --witnesses Hobb
#   lethe god rumour "the Guild" "Ilyan was seen at the old mine."
#   lethe run --ticks 7                            another week
#   lethe ask Marga "What do you know of Kestra?"  what the innkeeper would tell the party now
name: Harrowmere
description: A lakeside town with something to hide, and a party of adventurers to blame.

# Your non-player characters. Traits run from 0 to 1, and those left out are drawn from the seed.
# Voices: blunt, chatty, dreamy, gentle, solemn, wary. A language model takes any description.
# A reeve looks into misdeeds by office, unless `inquires: false` says otherwise.
# A goal is in your own words, or is one of: find out, hide, blame (with for), protect, spread.
villagers:
  - {name: Marga, role: innkeeper, voice: chatty, traits: {extraversion: 0.9}}
  - {name: Aldric, role: reeve, voice: solemn, inquires: false,
     goals: [keep the silver out of sight, {blame: Borin, for: the silver}]}
  - {name: Sister Wen, role: priest, voice: gentle, workplace: the shrine, goals: [{find out: the silver}]}
  - {name: Hobb, role: fisherman, voice: wary, workplace: the jetty, traits: {neuroticism: 0.8}}
  # Or write them as you would for yourself. Notes are for you alone: `lethe notes` shows them.
  - name: Tansy
    job: herbalist
    age: 34
    voice: dreamy
    traits: [curious]
    secret: She is the daughter of Old Corvin.
    appearance: Green-stained fingers, and never any shoes.
  - {name: Old Corvin, role: ferryman, dead: true, notes: Drowned last spring. His boat was never found.}
population: 8                    # generated neighbours make up the number

# The players. They can be talked about and blamed, but the simulation never moves them.
players: [Kestra, Borin, {name: Ilyan, class: ranger, notes: Grew up across the lake.}]

places: [the inn, the shrine, the jetty, the counting house, the old mine]   # people gather at the first

# The standing topics that people form beliefs about. `things` stand for a matter in stories.
matters:
  - {name: the silver, things: [the tithe chest, the candlesticks], words: [coin, money]}
  - {name: the shrine bell, words: [bell]}
  - {name: the catch, things: [the nets, the eel traps], words: [fish]}

# Members trust and shield each other. A standing is mutual: allied, friendly, neutral, wary, rival, hostile or a number.
factions:
  - {name: the Guild, members: [Aldric, Marga], place: the counting house, standing: {the Party: wary}}
  - {name: the Shrine Folk, members: [Sister Wen, Hobb, Tansy], place: the shrine, standing: {the Guild: rival}}
  - {name: the Party, members: [Kestra, Borin, Ilyan]}

# These overrule what factions would give. Words will do too, as in "Marga distrusts Borin".
relationships:
  - {from: Hobb, to: Sister Wen, trust: 0.95}
  - {from: Aldric, to: Marga, trust: 0.3, mutual: true}

# What is being said when play begins.
rumours:
  - {to: Marga, from: Aldric, text: Borin took the tithe chest from the shrine by night.}

interventions:
  # What really happened. A secret is told only to someone trusted at least as much as its secrecy.
  - tick: 1
    kind: happening
    text: Aldric hid the tithe chest in the old mine.
    actor: Aldric
    witnesses: [Hobb]
    secrecy: 0.85
    importance: 0.8                # from 0.8 it is grave: it keeps coming back, and its doer never forgets
  # In a lie, "I" is the liar. `to` can be a villager, a list, a faction, a neighbourhood or everyone.
  - {tick: 4, kind: lie, from: Aldric, to: the Shrine Folk, text: I was at the counting house.}
  # A `claim` says what a text means, where the words alone might mislead.
  - tick: 10
    kind: rumour
    to: Tansy
    text: Borin was at the inn all that night.
    claim: {matter: the silver, cause: Borin, polarity: deny}

params:
  generations: {enabled: false}  # nobody retires
  happenings: {misfortune: 0}    # no losses, accidents or disasters but yours
