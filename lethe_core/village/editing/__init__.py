"""An author's changes to a running world: to its setting, its people, and what they remember."""
