"""The log and its branches. `records.py` says what is stored where; `writer.py` is the only thing that ticks."""
