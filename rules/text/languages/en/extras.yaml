# The words on pawns, tokens, mats and aids, and on the pages about printing and about open questions.

player: Player {{ seat }}

pawns:
  title: Pawns and ghosts
  hint: >-
    Cut along solid lines and fold back along dashed ones. Snip the two short slits and slide the feet into
    each other. Ghosts help to add up movements, if those happen at once.
  ghost: ghost

tokens:
  title: Damage and wound tokens
  hint: Cut the rows first, then snip each row into squares. If tokens run out, use coins.
  damage: damage
  heavy: ×{{ worth }}
  wounds: wound

markers:
  title: Markers
  hint: Take a lightning marker when your damage rises, and put it back after the market.
  first_player: First player
  round: Round
  tie_break: Tie-break
  damaged: Damaged this round

rounds:
  title: Round track
  hint: Keep it in one piece. If the cells run out, start again from the first.
  program: "{{ length | cards }}"

mats:
  title: Mats
  hint: >-
    Lay your program along the top edge, a card above each number. For a longer program, put the narrow
    strip with your shape to the right of your mat.
  aim: >-
    The edge of a card that points {{ "away from you, at the track" | bold }}, is its aim:
    the moon or the sun. Turn cards over sideways, like a page.
  damage: Damage
  wounds: Wounds

leaflets:
  title: Player aids and feedback forms
  hint: One of each for every player. The aids state only the rules in force. Hand out the forms straight after the game.

aid:
  round: A round
  phases:
    program: >-
      {{ "Program." | bold }} Lay {% if round.program | length == 1 %}{{ round.program[0] | cards }} face down,
      in order.{% else %}cards face down, in order: {{ round.program | join(", then ") }}, round by round.{% endif %}
      The edge pointing at the track is a card’s aim.
    reveal: >-
      {{ "Reveal" | bold }} all cards. Play them step by step, with no choices.
    check: >-
      {{ "The game ends" | bold }} {% if ending.damage_limit %}if anyone now has {{ ending.damage_limit | damage }}
      or more{% endif %}{% if ending.damage_limit and ending.last_round %}, or {% endif %}{% if ending.last_round %}after
      round {{ ending.last_round }}{% endif %}.
    market: >-
      {{ "Market." | bold }} Each takes one card. Those damaged this round go first. Then: more damage, more
      wounds, nearer the centre, {{ "earlier" if market.last_tie == "turn_order" else "later" }} in turn order.
      If you were not damaged, discard a card that you did not play.
    clean_up: >-
      {{ "Clean up." | bold }} Take your played cards back. Refill the row: a card for each
      player{% if market.spare_cards %} and {{ market.spare_cards }} more{% endif %}. Pass the first-player marker clockwise.
  priority:
    title: A step
    stance: All stances begin. They last for this step.
    movement: Movements happen one at a time, clockwise from the first player.
    attack: Then all attacks happen.
  simultaneous:
    title: A step
    stance: All stances begin. They last for this step.
    movement: >-
      Movements happen at once. Work each out from where the pawns stand, add up the shifts with the ghosts,
      then move. A sum stops at the end cell.
    attack: Then all attacks happen.
  turn_order:
    title: "A step: each plays their whole card in turn"
    stance: Your stance lasts until your next card or the end of the round.
    movement: Then your movement.
    attack: Then your attack. Play passes clockwise, from the first player.
  remember: Remember
  at_end:
    stop: A walking pawn passes others, and stops at the end of the track.
    bounce: A walking pawn passes others. At the end of the track it turns round and walks back.
  wounds: >-
    As soon as you hold {{ harm.wounds_per_damage | wounds }}, swap for 1 damage.
  traits: Your trait lies face up. Extra health comes off your damage for the end and the winner, not the market.
  winner: >-
    The least damage wins. {% if ending.tie_break_rounds %}If the leaders tie, play a tie-break round
    ({{ ending.tie_break_rounds }} at most). Of the others, those with the most damage{% if ending.damage_limit %} or at
    the limit{% endif %} drop out. If the last one ends level, the{% else %}On a tie, the{% endif %} fewest wounds win.

feedback:
  heading: How was the game?
  name: Name
  date: Date
  players: Players
  rounds: Rounds
  minutes: Minutes
  place: My place
  scale: 1 = not at all, 5 = very much
  fun: I had fun
  clear: The rules and the cards were clear
  control: My choices mattered more than luck
  length: The game was the right length
  again: I would play again
  best: What was the best moment?
  confusing: What was confusing or dull?
  cards: Which card is too strong? Which is useless?
  change: What one thing would you change?

questions:
  title: Questions for the designer
  introduction: >-
    A game cannot be played with gaps in its rules, so we filled them. Whatever is marked “ours” is yours to change.
  in_force: in force
  rulings:
    title: "Open questions: our choice for now"
    hint: >-
      Mark the answer that you want. To switch, write its [name], without the brackets, after “default:” under
      that ruling in cards.yaml,
      and build again.
  assumptions:
    title: "Assumptions: ours"
    hint: These have no switch. Tick those that you agree with.
  settled:
    title: "The designer’s rules: yours"
    hint: These are kept as you fixed them. Any rule that is not listed here is ours.

calibration:
  single:
    title: Printer check
    introduction: Print this page first, on plain paper. It is not part of the game.
  front:
    title: "Printer check: front"
    introduction: Print this sheet first, on both sides, just as you will print the cards. The other extras are one-sided.
  back:
    title: "Printer check: back"
    introduction: Read the pinholes on this side, holding it so that the words are upright.
  scale:
    title: Is the size right?
    text: >-
      This ruler must be exactly {{ length }} mm long. If it is not, choose “Actual size” or 100% in the print
      dialog, and turn off “Fit to page”.
  bank_card: No ruler? A bank card is exactly this long.
  sides:
    title: Do the two sides line up?
    text: >-
      This matters only for cards printed on both sides (--layout duplex). The target must be on both sides of
      one sheet: if the other side is blank, print this page there too, the way you will print the backs.
  steps:
    prick: On the side that was printed first, push a pin through the dots A and B.
    read: >-
      Turn the sheet over, with the words upright. Find hole A in the grid. Follow its lines down to read x, and
      left to read y. Halves count too.
    flip: Hole B is in one of the two rings. That ring names your flip.
    type: >-
      Type the three values into cards.yaml in place of those shown here, and run playkit build again. If they
      are the same, there is nothing to change.
  settings: "In cards.yaml. These are the values in force:"
  spelling: "If “print:” is there already, change it. Write numbers like this: -1.5"

guide:
  title: How to print and cut
  facts: >-
    For up to {{ seats | players }} · {{ paper }} paper · cards {{ card }} mm.
    You need scissors and a glue stick.
  pages: pages {{ numbers }}
  paper:
    cards: "The thickest paper that your printer takes, or plain paper and card sleeves."
    board: Any paper.
    extras: "Printer check, pawns, tokens, mats, aids, forms, questions. Pawns stand best in thick paper."
    rulebook: Plain paper. It can be printed on both sides.
  print:
    title: Print at actual size
    text: >-
      Choose {{ paper }} and {{ "“Actual size” or 100%" | bold }}, never “Fit to page”.
      {% if layout == "duplex" %}Print on {{ "both sides" | bold }}, flipping on the {{ flip | bold }} edge.
      {% else %}Print on {{ "one side" | bold }}.{% endif %}
      {% if check %}Try the printer check on page {{ check }} first.{% endif %}
      Black and white is fine, since players differ by
      shape as well as colour.
  cut:
    single:
      title: Cut out the cards
      text: >-
        The cards touch, so one cut parts two of them. Cut from mark to mark, right across the sheet. These cards
        have no backs, and nothing may show through: use thick paper, or put each in a sleeve in front of an
        ordinary playing card. Sort them by the sign in the bottom corner.
    duplex:
      title: Cut out the cards
      text: >-
        Cut with the faces up, from mark to mark, right across the sheet. The cards touch, so one cut parts two
        of them. Backs that are a few millimetres off do no harm. Sort the cards by the sign in the bottom corner.
    fold:
      title: Fold, glue and cut the cards
      text: >-
        Fold each sheet along its middle line, print outwards, and glue the halves together with a glue stick.
        Let it dry under a book. Then cut through both layers, with the faces up. Sort the cards by the sign in
        the bottom corner.
  board:
    title: Join the board
    text: >-
      If the board takes several sheets, leave the first whole. Cut each of the others along its dashed line, and
      glue it onto the grey strip of the one before, so that the halves of the diamonds meet.
  fold:
    title: Fold the pawns
    text: >-
      Cut pawns, tokens and mats along the solid lines. A pawn folds along its dashes into a tent: snip the slit in each foot, and
      slide the feet into each other. Give each player the pawn and the mat with the same shape, and an aid.

# Tooltips in Tabletop Simulator.
table:
  hand: Hover over this pile and type {{ size }} to take it into your hand.
  market: Shuffle with R, then lay {{ row | cards }} face up in a row to the right.
  traits: >-
    {% if setup.deal_traits %}Shuffle with R, then give each player one, face up.{% else %}Not used under the rules
    in force.{% endif %}
  aid: Player aid
