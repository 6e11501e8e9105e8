"""From memories to explanations, beliefs and doctrines."""
