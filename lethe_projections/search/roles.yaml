# Words for the same role. A role that is not here is still followed, by its own word alone.
same:
  - mother mum mom mam
  - father dad
  - grandmother grandma granny gran nan
  - grandfather grandpa grandad
  - manager boss supervisor
  - neighbour neighbor
  - flatmate roommate housemate
  - colleague coworker teammate
  - doctor gp physician
  - cat kitten tabby
  - dog puppy terrier spaniel collie retriever labrador beagle greyhound poodle
# A role, and those that are kinds of it.
kinds:
  partner: husband wife spouse girlfriend boyfriend fiance fiancee
  spouse: husband wife
  sibling: brother sister
  child: son daughter
  kid: son daughter child
  pet: dog puppy cat kitten rabbit
# A fact that opens with one of these is about its holder, if only one is known. "My friend" could be anyone.
relatives: >-
  mother, mum, mom, mam, father, dad, sister, brother, son, daughter, wife, husband, partner, girlfriend, boyfriend,
  grandmother, grandma, granny, gran, nan, grandfather, grandpa, grandad, grandson, granddaughter, aunt, uncle, niece,
  nephew, best friend, flatmate, roommate, housemate
# Facts that give a role without its word: the roles, a word that such a fact has, and a pattern for it.
phrases:
  - [husband wife spouse partner, married, "I(?: am|'m| is| got)? married(?: to)? NAME|NAME and I (?:got |are |were )?married"]
  - [manager, report, "I (?:now )?reports? to NAME"]
  - [neighbour, door, "NAME lives next door"]
  - [flatmate, live, "I lives? with NAME"]
  - [mentee, mentor, "I(?: am|'m| is)? mentor(?:s|ing)? NAME"]
