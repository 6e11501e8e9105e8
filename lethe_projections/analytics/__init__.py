"""Numbers about a village."""
