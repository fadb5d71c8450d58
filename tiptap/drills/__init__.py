"""Lessons, exercises, the trainer and its saved progress."""
