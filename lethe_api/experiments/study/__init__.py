"""Studies: many worlds under several conditions, with shared seeds. Start at `running.py`."""
