"""What passes between villagers: trust, talk, stories and opinions."""
