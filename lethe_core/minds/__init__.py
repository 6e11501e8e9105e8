"""Minds supply the words and judgement that the rules ask for; embedders judge what is relevant."""
