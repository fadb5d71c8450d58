"""Reads English tokens into the meaning tree. It writes no notes."""
