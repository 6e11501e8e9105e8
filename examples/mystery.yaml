# The village of mystery.py. No spoilers here: the program draws the killer, the witness and the scapegoat from its seed.
# After an edit, `lethe scenario check examples/mystery.yaml` says how each line was understood.
name: Nether Sallow
description: Silas the miller lent money to half the village, and now he is dead.

players:
  - {name: Inspector Quill, pronouns: they}

offstage:
  - {name: Silas, role: miller, pronouns: he}

villagers:
  - {name: Agnes, role: innkeeper, pronouns: she, voice: chatty, workplace: the inn, traits: [outgoing]}
  - {name: Barnaby, role: blacksmith, pronouns: he, voice: blunt, workplace: the forge}
  - {name: Cecily, role: schoolmistress, pronouns: she, voice: gentle, workplace: the chapel}
  - {name: Dunstan, role: sexton, pronouns: he, voice: solemn, workplace: the chapel}
  - {name: Edith, role: baker, pronouns: she, voice: wary, workplace: the market}
  - {name: Felix, role: pedlar, pronouns: he, voice: chatty, workplace: the market, traits: [outgoing]}
  - {name: Greta, role: carter, pronouns: she, voice: dreamy, workplace: the mill}

# Everyone has a motive, so a motive proves nothing. `secrecy` is the trust that it takes to be told.
secrets:
  - {text: Agnes owed Silas forty crowns., known_by: [Agnes, Edith], secrecy: 0.6, importance: 0.5}
  - {text: Barnaby was about to lose the forge to Silas., known_by: [Barnaby, Greta], secrecy: 0.6, importance: 0.5}
  - {text: Cecily was once engaged to Silas., known_by: [Cecily, Dunstan], secrecy: 0.6, importance: 0.5}
  - {text: Dunstan paid Silas out of the poor box., known_by: [Dunstan, Cecily], secrecy: 0.7, importance: 0.5}
  - {text: Edith stood to inherit the mill., known_by: [Edith, Agnes], secrecy: 0.6, importance: 0.5}
  - {text: Felix is Silas's son., known_by: [Felix], secrecy: 0.7, importance: 0.5}
  - {text: Silas owed Greta a year's wages., known_by: [Greta, Barnaby], secrecy: 0.6, importance: 0.5}

relationships:
  - Agnes and Edith are friends
  - Barnaby and Greta are friends
  - Cecily trusts Dunstan
  - Barnaby distrusts Felix

# Red herrings: idle talk, with nothing behind it.
rumours:
  - {to: [Agnes, Edith], text: Barnaby quarrelled with Silas at the forge.}
  - {to: [Cecily, Barnaby], text: Felix has been asking about Silas's money.}
  - {to: [Felix, Greta], text: Dunstan dug a grave before anyone was dead.}

places: [the inn, the market, the chapel, the forge, the mill]  # people gather at the first

matters:
  - {name: the murder, words: [killing, killer, body, death]}

params:
  generations: {enabled: false}           # nobody retires
  happenings: {rate: 0}                   # nothing happens but the murder, and what the player does
  inquiry: {enabled: false, noticing: 1}  # the inquiry is the player's, and everyone recalls who was with them
  social: {deed_impact: 0.4}              # good and bad manners count double
  memory: {source_loss: 0}                # nobody comes to think that they saw what they only heard
