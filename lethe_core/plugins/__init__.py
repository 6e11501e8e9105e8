"""Users' own forgetting curves, steps, minds and measures. A world names them, and never imports them."""
