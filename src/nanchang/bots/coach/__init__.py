"""The coach: the master's odds for each move, and one sentence on how a move compares with another."""
