"""The parts of make_voices.py: what is said, a model that says it, and another that listens."""
