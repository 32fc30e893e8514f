# Nouns that follow a number, as in {{ 2 | cells }}. Their forms are for: one, other.
counted:
  cells: [cell, cells]
  cards: [card, cards]
  damage: [damage, damage]
  wounds: [wound, wounds]
  rounds: [round, rounds]
  steps: [step, steps]
  players: [player, players]
and: and
or: or
