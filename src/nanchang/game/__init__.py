"""The rules, in plain Python with no I/O, clock or randomness of its own."""
