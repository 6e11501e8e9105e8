"""One villager: temperament, mood, plans, thoughts, trauma and succession."""
