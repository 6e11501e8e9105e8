"""Running a game: what play reports, what the game master reads, and what the players may."""
