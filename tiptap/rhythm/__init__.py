"""Tip Tap in time: the timeline, and the sound, files and scoring that are built on it."""
