"""The database. Each query is a plain function of a connection, run through `Database.read` or `write`."""
