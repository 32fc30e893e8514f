"""The playtest lab: bots play a game many times, and the results come back as figures and sentences."""
