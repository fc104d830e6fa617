"""The rules in words, for the house-rule picker, the rulebook and docs/. Every sum in them comes from game/."""
