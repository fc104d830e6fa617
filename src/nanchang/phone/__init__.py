"""`app/` for one person, inside the browser."""

OWNER = "phone"
"""The one player. What a phone holds stays its own, whoever its owner becomes on a host."""
