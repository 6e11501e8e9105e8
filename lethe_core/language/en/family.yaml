# Words for relatives, by their gender. The first of each is the one that a villager says.
relations:
  spouse: {he: husband, she: wife, they: spouse married}
  parent: {he: father dad papa, she: mother mum mom mama, they: parent}
  child: {he: son, she: daughter, they: child children kid}
  sibling: {he: brother, she: sister, they: sibling twin}
  grandparent: {he: grandfather, she: grandmother, they: grandparent}
  grandchild: {he: grandson, she: granddaughter, they: grandchild}
  uncle: {he: uncle, she: aunt, they: relative}
  nephew: {he: nephew, she: niece, they: relative}
  cousin: {he: "", she: "", they: cousin}
  kin: {he: "", she: "", they: relative family kin}
# Words beside one of those that leave it plain. Any other, such as "secretly", keeps it the game master's.
fillers: a the is are his her their my of to with older elder younger little big s
# How an asker speaks of the villager's relative, and of someone else's.
yours: ["your {kin}"]
theirs: "{name}'s {kin}"
