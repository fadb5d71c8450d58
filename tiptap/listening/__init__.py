"""From a performance back to words: timing files, audio, and the decoder."""
