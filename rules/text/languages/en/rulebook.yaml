# The rulebook's labels and captions. The rules themselves are in cards.yaml. `n` is a count.
banner: >-
  Rules of play for {{ players.fewest }}{% if players.most > players.fewest %}–{{ players.most }}{% endif %} players
contents: Contents
summary: At a glance
and_others: "{{ names }} and others"
players: "{{ n }} players"

# Titles for what the game's own chapters have no place for.
chapters:
  components: In the kit
  start_cells: Start cells
  cards: Every card
  traits: Traits
  examples: Examples

# Each follows its count.
components:
  board: board, on {{ sheets | plural("sheet", "sheets") }}
  hands: starting {{ n | form("card", "cards") }}, for {{ seats | players }}
  market: market {{ n | form("card", "cards") }}
  traits: trait {{ n | form("card", "cards") }}
  pawns: pawns
  ghosts: ghosts{% if round.resolution != "simultaneous" %} (not used in these rules){% endif %}
  damage: damage tokens
  heavy_damage: large damage tokens, each worth {{ worth }}
  wounds: wound tokens
  first_player: first-player marker
  round: round marker
  tie_break: tie-break marker
  damaged: “damaged this round” markers
  round_tracks: round track
  mats: mats
  aids: player aids
  feedback_forms: feedback forms

hand:
  all: "Everyone has {{ n | cards }}:"
  odd: "Odd seats have {{ n | cards }}:"
  even: "Even seats have {{ n | cards }}:"
  card: "{{ name }}{% if copies > 1 %} ({{ copies }} copies){% endif %}"

ideas: Ideas, not in play yet
aimed: aimed
copies:
  standard: "hand: {{ n }}"
  odd_seats: "odd seats’ hands: {{ n }}"
  even_seats: "even seats’ hands: {{ n }}"
  market: "market: {{ n }}"
  none: not in the kit

table:
  caption: The table, set for {{ n | players }}
  deck: deck
  row: market row
  discards: discards
aiming:
  moon: "Moon edge away from you:\nthe card aims at the moon"
  sun: "Sun edge away from you:\nthe card aims at the sun"
anatomy:
  moon: The moon edge
  name: The name and the kind of card
  diagram: "An example: you are the dark pawn"
  text: What the card does
  deck: Whose card it is, for sorting
  sun: The sun edge

example: "Example {{ number }}{% if name %}. {{ name }}{% endif %}"
step: Step {{ number }}
has_trait: Player {{ seat }} has the {{ trait }} trait.
has_harm: Player {{ seat }} already has {{ held }}.
