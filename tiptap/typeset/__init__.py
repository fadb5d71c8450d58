"""Tip Tap for the eye: fonts, pictures and printed sheets."""
