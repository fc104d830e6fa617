"""What members ask of a circle."""
