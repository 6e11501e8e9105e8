"""What keeps worlds ticking while nobody watches. Start at `clock.py`."""
