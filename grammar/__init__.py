"""The grammar of Tip Tap and the rules that the validator cites."""
