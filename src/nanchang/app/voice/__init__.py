"""A host's copies of players' own voices. The page keeps the phone's, with no engine."""
