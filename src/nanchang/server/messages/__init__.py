"""What the server and its own client say to each other. Internal: on a version mismatch the page reloads.

Each module's models become the TypeScript types in web/generated/ (see scripts/generate_types.py).
"""
