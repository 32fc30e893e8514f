"""What can be found in the game file itself, without a search."""
