"""A table: its log, the commands that add to it, and what each person is shown."""
