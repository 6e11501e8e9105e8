"""Casts and networks from files, data frames and graphs. Start at `bringing.py`."""
