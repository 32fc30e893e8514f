# The findings, charts and tables of `playkit simulate` and `playkit compare`.

percent: "{{ number }}%"
quoted: "{{ name }}"
card_rate: "{{ name }} ({{ rate }})"
more: "{{ count }} more"
option: "{{ name }}: {{ text }}."
under: "With {{ names | listed }}: {{ text }}"

title:
  simulation: "{{ game }}: playtest report"
  comparison: "{{ game }}: {% if ruling %}the options of {{ ruling }}{% else %}two versions compared{% endif %}"
headings:
  findings: Findings
  charts: Charts
  notes: How far to trust this
setting: >-
  Games: {{ games }}. Players: {{ players }}. Bots: {{ bots }}. Seed: {{ seed }}.
  {% if version %}Version: {{ version }}.{% endif %} {% if rulings %}Rulings changed: {{ rulings }}.{% endif %}

subject:
  seat: Seat {{ number }}
  turn: Place {{ number }}
measure:
  rounds: Rounds in a game
  unfinished: Unfinished games
  tie_breaks: Games with a tie-break
  shared_wins: Shared wins
  early_leader_loses: The early leader loses
  quiet_rounds: Rounds without harm
  still_rounds: Rounds that change nothing
  seat: Seat {{ name }} wins
  turn: Place {{ name }} in turn order wins
  trait: "{{ name }} wins"
  bot: Bot {{ name }} wins
  taken: "{{ name }} is taken"
  discarded: "{{ name }} is discarded"
  played: "{{ name }} is played"
  effective: "{{ name }} has an effect"
  without: A bot without {{ name }} wins

found:
  interrupted: The run was stopped early. The figures are for the {{ games | plural("game", "games") }} played by then.
  unfinished: >-
    {{ count }} of {{ games | plural("game", "games") }} had not ended after {{ cap | rounds }}. Unfinished games are
    left out of the wins and the length. To see why one stalled, run simulate with the same options and --replay {{ first }}.
  too_few: >-
    Fewer than {{ fewest }} games ended, which is too few to conclude anything.
    {% if stalled %}Make sure that the game can end, or raise --round-cap.{% else %}Play more with --games.{% endif %}
  seat:
    fair: "No seat has an edge beyond the noise: they win from {{ least }} to {{ most }} of games."
    unfair: >-
      The seats are not equal. Seat {{ best }} wins {{ most }} of games and seat {{ worst }} only {{ least }};
      a fair share is {{ fair }}. Try other start cells, or have players change seats between games.
  turn:
    fair: "Who goes first makes no difference beyond the noise: the places in turn order win from {{ least }} to {{ most }}."
    unfair: >-
      The first turn order matters. Place {{ best }} in it wins {{ most }} of games and place {{ worst }} only
      {{ least }}; a fair share is {{ fair }}. Look at who moves first and who picks first at the market,
      or make it up to place {{ worst }}.
  trait:
    fair: "No trait has an edge beyond the noise: they win from {{ least }} to {{ most }} of their games."
    unfair: >-
      The traits are not equal. {{ best }} wins {{ most }} of its games and {{ worst }} only {{ least }};
      a fair share is {{ fair }}. Weaken the first, or strengthen the others.
  worth:
    dominant: >-
      The game turns on {{ cards }}. In brackets is how often a bot wins when it may not use that card, against
      the usual {{ fair }}. Unless you mean it to be essential, weaken it or add an answer to it.
    valuable: >-
      {% if count == 1 %}One card earns its place. Without it,{% else %}These cards earn their place. Without one,{% endif %}
      a bot wins less than the usual {{ fair }}: {{ cards }}.
    overrated: >-
      A bot wins more than the usual {{ fair }} when it may not use {{ cards }}. It overrates
      {{ "that card" if count == 1 else "those cards" }}; see whether people do too.
    rest: >-
      {% if all %}No card that was measured is missed beyond the noise.
      {% else %}The other {{ count | form("card is", "cards are") }} not missed beyond the noise.{% endif %}
      Doing without one costs at most about {{ most }} percentage points of wins.
  length: >-
    A game lasts {{ mean }} rounds on average.
    {% if shortest == longest %}Most games take exactly {{ longest }}.
    {% else %}Four games in five take from {{ shortest }} to {{ longest }}.{% endif %}
  ties: >-
    {{ ties }} of games go to a tie-break, and {{ shared }} end in a shared win.
    {% if often %}That is often enough to teach the tie-break with the main rules, or to let wounds part the leaders sooner.{% endif %}
  leader: >-
    The first player to lead alone goes on to lose {{ loses }} of games; if a lead meant nothing, it would be {{ chance }}.
    {% if runaway %}That lead mostly settles the game, so give those behind more help.{% endif %}
  catch_up:
    works: >-
      The market's catch-up rule works. The early leader loses {{ usual }} of games with it and {{ without }}
      without it ({{ change }} points).
    backfires: >-
      The market's catch-up rule backfires. The early leader loses {{ usual }} of games with it and {{ without }}
      without it ({{ change }} points). Look at what those behind really gain.
    unclear: >-
      The market's catch-up rule makes no difference beyond the noise. The early leader loses {{ usual }} of games
      with it and {{ without }} without it ({{ change }} points).
  quiet: >-
    Nobody is harmed in {{ quiet }} of rounds; in {{ still }} of rounds the pawns also end where they began.
    {% if often %}The game may drag: try a shorter track, or more attacks in the hand.{% endif %}
  always_taken: >-
    Bots nearly always take {{ cards }}. In brackets is how often a card in the row is taken. Such a pick is
    no real choice: see whether {{ "it is" if count == 1 else "they are" }} too strong.
  seldom_played: >-
    Bots hardly ever play {{ cards }}. In brackets is how often a card in hand is played.
    Make {{ "it" if count == 1 else "them" }} stronger, or print fewer.
  seldom_effective: >-
    {{ cards }} seldom {{ "changes" if count == 1 else "change" }} anything. In brackets is the share of plays that do.
    Let {{ "it apply more often, or keep it as a bluff" if count == 1 else "them apply more often, or keep them as bluffs" }}.
  bots: "Wins for each seat that a bot holds: {{ bots | listed }}. Equal bots would win {{ fair }}."

differs:
  identical: "{{ variant }} and {{ baseline }} gave exactly the same figures. On these terms the choice changes nothing."
  noise: >-
    Every difference between {{ variant }} and {{ baseline }} is within the noise. Games last {{ after }} rounds
    against {{ before }} ({{ change }}), and the seats' wins are compared to within ±{{ margin }} points.
    {% if nearly %}The length is close to the line, so more games may settle it.{% else %}Choose by taste, or play more games.{% endif %}
  longer: "{{ variant }} makes games longer than {{ baseline }}: {{ after }} rounds against {{ before }} ({{ change }})."
  shorter: "{{ variant }} makes games shorter than {{ baseline }}: {{ after }} rounds against {{ before }} ({{ change }})."
  same: >-
    The length of a game under {{ variant }} is within the noise of {{ baseline }}: {{ after }} rounds against
    {{ before }} ({{ change }}).
    {% if nearly %}Among so many figures one this far out can be luck; more games may settle it.{% endif %}
  item: "{{ measure }}: {{ before }} → {{ after }} ({{ change }} points)"
  play: "From {{ baseline }} to {{ variant }}, play changes. {{ items | join('. ') }}."
  cards: >-
    From {{ baseline }} to {{ variant }}, the use of cards changes. {{ items | join('. ') }}.
    {% if others %}Smaller changes to cards: {{ others }}.{% endif %}
  same_chances: Under {{ variant }}, any change in the wins by seat and by turn order is within the noise.
  only: Only {{ variant }} has {{ cards }}.

charts:
  seat: Wins by seat
  turn: Wins by place in the first turn order
  trait: Wins by trait
  bot: Wins by bot, for each seat held
  fair_share: A fair share is {{ fair }}.
  length: Length of a game
  length_note: The share of games by number of rounds{% if width > 1 %}, {{ width }} to a column{% endif %}.
  pace: How games go
  worth: What each card is worth
  worth_note: The percentage points of wins, out of {{ fair }}, that a bot loses when it may not use the card.
cards:
  title: How the cards are used
  card: Card
  taken: Taken
  discarded: Discarded
  played: Played
  effective: Has an effect
  note: >-
    Taken: of the times that a copy lay in the row at someone's pick. Discarded: of the times that it could have been.
    Played: of the rounds in which it was held. Has an effect: of its plays, those where a blank card would have left
    some pawn or harm otherwise (games watched for this: {{ games }}).
side_by_side:
  title: Side by side
  note: "* differs from {{ baseline }} beyond the noise."

notes:
  bots: >-
    Bots are not people. They do not bluff, bargain, bear grudges or get bored, and they cannot tell what is fun.
    Use these figures to choose what to try at the table.
  intervals: >-
    A range in brackets, a ± and a whisker on a chart are 95% intervals. They cover the luck of the games,
    not the bots' blind spots. A star or a dark bar marks what is beyond the noise. A shared win is split among the winners.
  comparison: >-
    Each variant played the stated number of games, on the same seeds. A difference is called real only after
    allowing for how many were looked at, so at most about 1 comparison in 20 raises a false alarm.
  ideas: "Ideas have no mechanics, so they were left out: {{ names }}."
  no_worth: The cards' worth and the catch-up rule were not measured. Add --worth 400 to measure them.

story:
  title: >-
    Game {{ number }} of seed {{ seed }}.
    {% for seat, bot in seating %}Player {{ seat }}: {{ bot }}. {% endfor %}
  unfinished: The game has not ended after {{ cap | rounds }}, and counts as unfinished.
