"""Text files in and out: encodings, CSV and Markdown, and safe writing."""
