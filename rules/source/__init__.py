"""From a game file to a validated Game with its rulings applied, or to faults that know their line."""
