"""Lethe over HTTP. `site.py` is what its servers share; `village/` is the API of `lethe serve`."""
