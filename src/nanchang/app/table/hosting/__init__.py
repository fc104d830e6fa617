"""`TableHost`, which runs a table wherever it is held, and the effects that a driver carries out for it."""
