"""A scenario's people: how they are written, what they are like, and what they are to each other."""
