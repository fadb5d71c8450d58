"""Reads English that the strict readings refuse into the same tree, skipping words if need be."""
