"""Hands and wins that are told to us, by the pad, the calculator and the command line, and so must be checked."""
