"""The game in play: deterministic given a seed, without I/O, and reporting what happens as events."""
