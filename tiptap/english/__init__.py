"""English to sentences, and sentences to English."""
