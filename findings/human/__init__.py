"""Do villagers err as people do? Ten protocols from the study of memory and rumour, run on the village."""
