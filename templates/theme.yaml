# The look that cards, board, rulebook and extras share. To change it, copy this file to
# templates/theme.yaml beside your cards.yaml. Keys that you leave out keep these values.

colours:
  ink: "#1f2430"        # text
  muted: "#5c6472"      # captions and small print
  line: "#b4bac4"       # rules and outlines
  wash: "#f2f3f6"       # the palest background
  paper: "#ffffff"
  accent: "#33477a"     # headings, links and the backs of cards
  stance: "#1c7560"
  movement: "#1f62ad"
  attack: "#b8352b"
  trait: "#74459b"
  idea: "#6b7280"
  moon: "#3b4a9c"
  sun: "#c77700"
  damage: "#b8352b"
  wound: "#c77700"

# Any name from lucide.dev/icons.
icons:
  moon: moon
  sun: sun
  stance: shield
  movement: footprints
  attack: swords
  trait: sparkles
  idea: lightbulb
  hand: hand
  market: store
  damage: heart-crack
  wound: droplet
  first_player: flag

# By seat. The colours are from the Okabe-Ito palette for colour-blind readers; in grey the shapes
# tell players apart. Shapes: circle, square, triangle, diamond, star, hexagon, cross, pentagon.
players:
  - {colour: "#0072b2", shape: circle}
  - {colour: "#d55e00", shape: square}
  - {colour: "#009e73", shape: triangle}
  - {colour: "#e69f00", shape: diamond}
  - {colour: "#cc79a7", shape: star}
  - {colour: "#56b4e9", shape: hexagon}
  - {colour: "#000000", shape: cross}
  - {colour: "#999999", shape: pentagon}
