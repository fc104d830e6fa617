"""The commands' friendly forms, drawn with Rich in either language."""
