"""Live tables and score pads, and the store that keeps them."""
