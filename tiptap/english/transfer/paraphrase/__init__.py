"""Says the point of a clause that the literal rules refuse, as a translation or as offers."""
