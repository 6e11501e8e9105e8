"""A researcher's own measures, and those of one rumour, taken from the log. Start at `courses.py`."""
