"""Assistant memory's web page."""
