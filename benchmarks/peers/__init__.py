"""Lethe's speed beside two other simulators, measured in one run.

Each peer is a script that names its own dependencies, and runs in an environment of its own. It prints one line when
it is ready. Then, for each line it reads, it does one piece of work and prints what that cost, as a line of JSON.
"""
