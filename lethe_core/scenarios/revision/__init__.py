"""From an edited scenario file to the edits that it calls for. Start at `difference.py`."""
