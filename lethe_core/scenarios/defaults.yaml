# What a scenario gets for each key that it leaves out, in the form of a scenario file.
# The happenings, details and goals name nothing in particular, so they suit any places and matters.

places: [the square, the inn, the orchard, the bridge, the smithy]

matters:
  - {name: the harvest, things: [the apples, the turnips, the hay], words: [crop, food]}
  - {name: the herd, things: [the goats, the milk], words: [cattle, cow]}
  - {name: the firewood, things: [the woodpile, the kindling], words: [wood, log, fuel]}

happenings:
  - {kind: work, weight: 0.7, text: "{actor} put in a long day at {place}"}
  - {kind: work, weight: 0.7, text: "{actor} saw to {thing} without being asked"}
  - {kind: work, weight: 0.7, text: "{actor} helped {other} clear up at {place}"}
  - {kind: kindness, weight: 0.7, text: "{actor} shared a meal with {other} at {place}"}
  - {kind: kindness, weight: 0.7, text: "{actor} forgave {other} an old debt"}
  - {kind: kindness, weight: 0.7, text: "{actor} stood up for {other} at {place}"}
  - {kind: kindness, weight: 0.7, text: "{actor} made {other} laugh out loud at {place}"}
  - {kind: quarrel, weight: 0.4, text: "{actor} quarrelled with {other} over {thing}"}
  - {kind: quarrel, weight: 0.4, text: "{actor} called {other} a liar at {place}"}
  - {kind: loss, weight: 0.45, text: "{actor} neglected {thing}"}
  - {kind: loss, weight: 0.45, text: "{actor} was caught meddling with {thing} near {place}"}
  - {kind: loss, weight: 0.9, text: "{cause} played havoc with {thing}", causes: [the damp, the rot]}
  - {kind: loss, weight: 0.9, text: "{cause} did harm to {thing}", causes: [the frost, the wind]}
  - {kind: accident, weight: 0.3, text: "{actor} took a bad fall at {place}"}
  - {kind: accident, weight: 0.2, text: "{actor} knocked {other} flat at {place}"}
  - {kind: disaster, weight: 0.08, text: "{cause} all but destroyed {thing}", causes: [the fire, the flood]}
  - {kind: sight, weight: 0.3, text: "A pale light hung over {place}", motif: "the pale light over {place}"}
  - {kind: sight, weight: 0.3, text: "A grey figure stood watching at {place}", motif: "the grey figure at {place}"}
  - {kind: sight, weight: 0.3, text: "A slow knocking came from under {place}", motif: "the slow knocking under {place}"}
  - {kind: sight, weight: 0.3, text: "A white bird circled {place} three times", motif: "the white bird over {place}"}
  - {kind: sight, weight: 0.3, text: "A thin singing was heard near {place}", motif: "the thin singing near {place}"}

times: [at dusk, before dawn, by night, around noon, one wet morning, late one evening, on a feast day]

# Each is a ladder, from the plain version to the one that tellers make of it.
details:
  - [a dog barked, a dog would not stop barking, every dog for a mile was howling]
  - [it was cold, it was bitterly cold, it was so cold that the puddles rang]
  - [a door stood open, a door had been forced, a door hung in splinters]
  - [there were footprints, there were footprints leading away, the footprints led away and simply stopped]
  - [a child was crying, a child was screaming]
  - [there was a smell of smoke, the air was thick with smoke]
  - [a lantern was burning, a lantern was hastily put out]
  - [somebody coughed, somebody laughed, somebody laughed and laughed]
  - [it looked like rain, the rain was coming down, the rain came down in sheets]
  - [a crow was watching, a row of crows was watching, the roofs were black with crows]

embellishments:
  - [it was not the first time, it had been going on for weeks, it had been going on for years]
  - [somebody tried to hush it up, half the neighbours were in on it]
  - [the loss was not small, the loss was past counting]

goals:
  - be well thought of
  - keep out of other people's quarrels
  - put something by for harder times
  - keep {matter} safe
  - spend more time at {place}

roles: [carpenter, weaver, healer, cooper, potter, tailor, cook, mason, teacher, trader, cobbler, brewer]

names: [
  Abel, Ada, Agnes, Ahmed, Aiko, Alma, Amara, Anders, Anika, Ansel, Arjun, Asha, Astrid, Baran, Beatriz, Benno,
  Bodil, Bruno, Calla, Casimir, Cato, Chidi, Clara, Conor, Dagny, Dara, Davit, Delia, Dov, Edda, Eero, Efua, Elias,
  Elke, Emeka, Enid, Esra, Ewan, Farid, Fenna, Fergus, Freya, Gideon, Gita, Goran, Greta, Gwen, Hamid, Hana,
  Hedda, Hiro, Hugo, Idris, Ilse, Imani, Ingrid, Isak, Ivo, Jana, Jasper, Joaquim, Jorunn, Jude, Kamal, Katya,
  Keiko, Kofi, Lars, Leila, Lennart, Lina, Lorcan, Lucia, Magnus, Maren, Marta, Mateo, Milo, Mirela, Nadia, Nasir,
  Nell, Nico, Noor, Odile, Olek, Omar, Orla, Osric, Paloma, Pavel, Petra, Pilar, Quentin, Rafael, Rasmus, Rhea,
  Ronan, Runa, Sabine, Samir, Selma, Signe, Silas, Sunniva, Tamar, Tariq, Tekla, Tobias, Tomas, Ulla, Uma, Vera,
  Viggo, Wanda, Wilm, Xenia, Yara, Yusuf, Zofia, Zoltan,
]

family_names: [
  Ashby, Aske, Bakke, Barlow, Beck, Blythe, Brandt, Calder, Carrow, Costa, Crane, Dahl, Danso, Denholm, Duarte,
  Eklund, Ellery, Farrow, Fenwick, Ferro, Garrick, Gorski, Greaves, Haas, Haddad, Hale, Harrow, Holm, Ibarra,
  Ingram, Ito, Jansen, Joshi, Kaya, Keane, Kestrel, Kovac, Lark, Lindqvist, Lowe, Maddox, Marlow, Mensah, Moreau,
  Nagy, Navarro, Nyberg, Oakes, Okafor, Orsini, Pardoe, Pell, Petrov, Quill, Rahman, Reyes, Rook, Rowan, Sato,
  Selby, Silva, Sorel, Stroud, Tanaka, Thorne, Toller, Tran, Ueda, Underhill, Vance, Varga, Voss, Wainwright,
  Weiss, Whitlock, Wren, Yardley, Yilmaz, Young, Zeller, Zhou, Zielinski,
]
