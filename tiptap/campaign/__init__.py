"""A campaign's own names and coined words: their files, their checks, and coining new ones."""
