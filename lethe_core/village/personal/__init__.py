"""Parameters that differ by villager: which can, who is given what, and how a rule comes to read it."""
