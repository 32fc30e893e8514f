# What happened in a round, told from the engine's events. `seat` and `by` are players' numbers.

cell: "{% if cell == 0 %}the centre{% else %}{{ 'moon' if cell < 0 else 'sun' }} {{ cell | abs }}{% endif %}"
play: "{{ card }}{% if aim %} towards the {{ 'moon' if aim < 0 else 'sun' }}{% endif %}"
player: Player {{ seat }}
standing: >-
  Player {{ seat }}{% if trait %} ({{ trait }}){% endif %} is on {{ cell }}{% if harm %} with {{ harm }}{% endif %}.

round_began: >-
  Round {{ round }}{% if tie_break %} (tie-break {{ tie_break }}){% endif %}. Player {{ first }} goes first.
step_began: >-
  Step {{ step }}. {% for seat, play in plays %}Player {{ seat }}: {{ play }}. {% endfor %}
stance_taken: "Player {{ seat }} takes a stance: {{ card }}."
moved: >-
  {% if not distance %}Player {{ seat }} is at the end of the track and can go no further.
  {% elif by != seat %}Player {{ by }} {{ "pulls" if gait == "go" else "pushes" }} player {{ seat }}
  from {{ start }} to {{ end }}.
  {% else %}Player {{ seat }} {{ "walks" if gait == "walk" else "jumps" if gait == "jump" else "goes" }}
  from {{ start }} to {{ end }}.{% endif %}
  {% for turner in turned_by | unique %}Player {{ turner }} turns them round on the way. {% endfor %}
  {% if met_end and distance %}The end of the track {{ "turns them back" if bounce else "stops them" }}.{% endif %}
stayed: Player {{ seat }} stays put.
shifts_summed: "The shifts add up: player {{ seat }} {{ 'stays on' if start == end else 'ends on' }} {{ end }}."
attacked: >-
  Player {{ seat }} {{ "strikes" if kind == "melee" else "shoots" if kind == "ranged" else "throws a grenade" }}.
missed: Nobody is there to be hit.
foiled: >-
  {% if how == "dodged" %}The attack misses player {{ seat }}.
  {% elif how == "guarded" %}Player {{ seat }} blocks the attack.
  {% else %}Player {{ seat }} reflects the attack.{% endif %}
harmed: Player {{ seat }} takes {{ harm }}{% if sent_back %} in return{% endif %}.
wounds_added_up: Their {{ wounds | wounds }} turn{{ "s" if wounds == 1 }} into {{ damage | damage }}.
verdict: >-
  {% if winners | length == 1 %}Player {{ winners[0] }} wins.
  {% elif winners %}Players {{ winners | listed }} share the win.
  {% else %}{% if status == "tie_break" %}The leaders are level, so a tie-break round follows.{% endif %}
  {% for seat in out %}Player {{ seat }} drops out. {% endfor %}
  Draft order: {{ draft | join(", ") }}.{% endif %}
took: Player {{ seat }} takes {{ card }}.
discarded: Player {{ seat }} discards a card.
reshuffled: The discard pile is shuffled into a new deck.
