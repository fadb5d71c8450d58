"""Goblin code and elvish, which have sounds but no vocabulary."""
