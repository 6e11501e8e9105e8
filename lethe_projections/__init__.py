"""The read side. Everything here can be rebuilt from the log."""
