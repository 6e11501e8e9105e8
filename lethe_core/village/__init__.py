"""The rules of the village: pure functions from state, inputs and keyed chance to events.

Start at `tick.py`. Nothing here does I/O, reads a clock or draws from a shared random stream.
"""
