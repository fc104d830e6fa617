"""What `import nanchang` offers: thin, forgiving fronts for the internal modules."""
