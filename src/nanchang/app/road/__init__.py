"""闯南昌: five stops with goals, and then a table each week."""
