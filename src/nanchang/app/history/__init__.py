"""A person's finished deals: his figures, his past matches and their records."""
