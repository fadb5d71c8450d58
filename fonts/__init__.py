"""Fonts that draw the tap glyphs."""
