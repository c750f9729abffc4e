"""The rules alone: no Discord, clock, database or global randomness."""
