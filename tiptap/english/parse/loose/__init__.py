"""Reads English that the strict readings refuse, skipping words where it must, into the same tree."""
