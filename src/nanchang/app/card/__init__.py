"""The result card of a match or a score pad."""
