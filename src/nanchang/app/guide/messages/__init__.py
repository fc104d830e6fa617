"""The house rules and the rulebook, as screens get them."""
