"""Learning and arguing: questions, the guided deal, and finished deals played again. None of it writes to the store."""
