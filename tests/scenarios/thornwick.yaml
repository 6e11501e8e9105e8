name: Thornwick
description: A mill town on the edge of the Greywood.
places: [The Prancing Stag, Mill, Temple, Market, Graveyard]
factions:
  - name: Millers' Guild
    leader: Oswin Marsh
    goal: keep the price of flour high
    enemies: [Temple of Dawn]
  - name: Temple of Dawn
    leader: Sister Ilse
    description: Old faith, few followers.
villagers:
  - name: Oswin Marsh
    age: 58
    role: miller
    faction: Millers' Guild
    traits: [greedy, suspicious]
    secret: Oswin killed Old Tam at the Mill
    notes: Owes money to everybody.
  - name: Sister Ilse
    age: 41
    role: priest
    faction: Temple of Dawn
    traits: [kind, honest]
  - name: Bree
    age: 19
    role: barmaid
    traits: [gossipy, curious]
    secrets:
      - She is in love with Corin
  - name: Corin
    age: 23
    role: guard
  - name: Old Tam
    age: 77
    role: beggar
    dead: true
    notes: Found in the millrace.
players: [Kestra, Doran]
relationships:
  - {from: Bree, to: Corin, type: loves}
  - {from: Oswin Marsh, to: Sister Ilse, type: hates}
