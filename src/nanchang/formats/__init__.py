"""How the game is written down: tile notation, positions and records."""
