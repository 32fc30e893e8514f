# Words on the cards and in the margins of the sheets.
kinds:
  stance: Stance
  movement: Movement
  attack: Attack
  trait: Trait
  idea: "Idea: not in play"
decks:
  standard: "Player {{ seat }}"
  hand: Starting hand
  market: Market
  trait: Traits
moon: To the moon
sun: To the sun
version: "v{{ number }}"
sheet: "sheet {{ number }} of {{ total }}"
fold: fold here
parts:
  guide: How to print
  cards: Cards
  board: Board
  extras: Pawns, tokens and mats
  rulebook: Rulebook
  kit: Print-and-play kit
