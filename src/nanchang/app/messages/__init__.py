"""What the server and its clients say to each other. Messages only grow: no field goes or changes its meaning.

Each module's models become the TypeScript types in web/core/generated/ (see scripts/generate_types.py).
"""
