"""What a phone's backup holds besides its games."""
