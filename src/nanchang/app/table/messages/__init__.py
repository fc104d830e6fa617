"""How a table is opened and found, and what its socket says."""
