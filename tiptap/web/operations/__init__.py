"""What the page can ask for. Each is a plain function from a desk and fields to a reply."""
