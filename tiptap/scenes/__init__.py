"""Call-and-response stories: reading their files, and following a learner's answers."""
