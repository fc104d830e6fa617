"""A package, so that one browser can last for all its tests and no longer."""
