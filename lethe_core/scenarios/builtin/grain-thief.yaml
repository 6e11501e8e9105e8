# The default scenario. Its people, places and matters are in the one that it extends:
#   lethe scenario show no-god
extends: no-god
name: The Grain Thief
description: Five neighbours, one store of grain, and a rumour about Bob.

# Each rumour is planted at the founding, as hearsay, in one villager.
rumours:
  - {to: Alice, text: Bob was seen taking sacks from the common store by night.}
