"""Each stated limit, tried through the `lethe` command under caps on CPU time and memory."""
