"""A message as a moving picture: what shows when, how it is drawn, and how it is encoded."""
