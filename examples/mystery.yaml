# The village of mystery.py. No spoilers here: the program draws the killer, the witness and the scapegoat from its seed.
# After an edit, `lethe scenario check examples/mystery.yaml` says how each line was understood.
name: Nether Sallow
description: Silas the miller lent money to half the village, and now he is dead.

players:
  - {name: Inspector Quill, pronouns: they}

offstage:
  - {name: Silas, role: miller, pronouns: he}

# Everyone has something to hide, so to be hiding something proves nothing.
villagers:
  - name: Agnes
    role: innkeeper
    pronouns: she
    voice: chatty
    traits: [outgoing]
    workplace: the inn
    secret: Agnes owed Silas forty crowns.
  - name: Barnaby
    role: blacksmith
    pronouns: he
    voice: blunt
    workplace: the forge
    secret: Barnaby had pledged the forge to Silas.
  - name: Cecily
    role: schoolmistress
    pronouns: she
    voice: gentle
    workplace: the chapel
    secret: Cecily was once engaged to Silas.
  - name: Dunstan
    role: sexton
    pronouns: he
    voice: solemn
    workplace: the chapel
    secret: Dunstan paid Silas out of the poor box.
  - name: Edith
    role: baker
    pronouns: she
    voice: wary
    workplace: the market
    secret: Edith is named in the will of Silas.
  - name: Felix
    role: pedlar
    pronouns: he
    voice: chatty
    traits: [outgoing]
    workplace: the market
    secret: Felix is the son of Silas.
  - name: Greta
    role: carter
    pronouns: she
    voice: dreamy
    workplace: the mill
    secret: Greta had a key to the strongbox of Silas.

relationships:
  - Agnes and Edith are friends
  - Barnaby and Greta are friends
  - Cecily trusts Dunstan
  - Barnaby distrusts Felix

# What is being said already. Each points to somebody, and none to the killer but by chance.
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
