"""The little English that Lethe needs without a model: enough to read a god's text and change it in place.

These are word lists and rules of thumb, not a parser. Where they are unsure they leave the text alone.
"""
