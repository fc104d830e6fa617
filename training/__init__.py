"""Training the master: `uv run -m training`. None of this is in the wheel."""
