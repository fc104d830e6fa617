"""The calculator: a hand as somebody writes it, and what game/ finds about it."""
