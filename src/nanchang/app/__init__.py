"""All that a player can do, with no I/O. A server and a phone each run it over a store of their own."""
