"""A finished deal as its viewer gets it, and the master's view of it."""
