"""A language model as the villagers' mind. Start at `mind.py`; only `client.py` and `providers.py` touch LiteLLM."""
