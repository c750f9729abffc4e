"""The same bot on a simulated Discord."""
