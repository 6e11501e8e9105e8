"""The routes of `lethe serve`: thin over `World`, returning its views. Start at `app.py`."""
