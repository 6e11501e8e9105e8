"""From what users write (scenario files, parameters, a god's words) to what the village runs on."""
