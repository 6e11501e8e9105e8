"""The write side: the village's rules, the minds that word them, and the log that keeps them."""
