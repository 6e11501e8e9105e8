"""From the measures that a user asks for, in a study, in Python or on the command line, to their values."""
