"""The web page, its JSON API, and the handout that plays from disk."""
