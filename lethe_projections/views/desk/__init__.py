"""The game master's desk: what is being said, a verdict on each saying, a table to roll on, and a brief."""
