"""Watching a finished deal again, and what the master makes of it."""
