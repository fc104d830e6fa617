"""Players' own voices. Only a host keeps them."""
