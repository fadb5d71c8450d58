"""Tip Tap itself: beats, words, numbers, notations, the grammar and its errors."""
