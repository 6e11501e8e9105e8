"""Periods of time, and the English that names them.

dateparser and its kind are not used: they give an instant where a span is meant, take "may" and "second" for dates,
and are slower to import than a server is to start.
"""
