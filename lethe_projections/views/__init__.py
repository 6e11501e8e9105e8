"""What the command line, the Python API and the servers all return."""
