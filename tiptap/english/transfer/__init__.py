"""Named rules that turn the meaning tree into sentences and notes, or a refusal."""
