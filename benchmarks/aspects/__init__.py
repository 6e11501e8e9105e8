"""The examples from which recall learns what a fact or a question is about, and the fitting of its weights."""
