# The text of a card or trait that has none of its own: a phrase for each effect and modifier.
# A phrase sees its effect's parameters. `harm` is the damage and wounds in words, and `every_attack`
# is true when `against` lists them all.

kind: {stance: Stance, movement: Movement, attack: Attack}
attacks: {melee: melee attacks, ranged: ranged attacks, grenade: grenades}
attack: {melee: melee attack, ranged: ranged attack, grenade: grenade}
direction:
  aimed: in the chosen direction.
  nearest_enemy: towards the nearest enemy. On a tie, or if an enemy shares your cell, go towards the centre.
  away_from_enemy: away from the nearest enemy. On a tie, or if an enemy shares your cell, go towards the centre.
  centre: towards the centre.
then: Then {{ sentence | uncapitalize }}

guard: >-
  {% if every_attack %}Attacks{% else %}{{ against | named("effects.attacks") | listed | capitalize }}{% endif %}
  do you no harm.
  {% if strike_back and "melee" in against %}An enemy who attacks you in melee takes {{ strike_back | harm }}.{% endif %}
dodge: >-
  {% if every_attack %}Attacks{% else %}{{ against | named("effects.attacks") | listed | capitalize }}{% endif %}
  {{ "fly past you" if against == ["ranged"] else "miss you" }}.
reflect: >-
  {% if every_attack %}Attacks{% else %}{{ against | named("effects.attacks") | listed | capitalize }}{% endif %}
  that reach you harm the attacker instead.
redirect: An enemy who walks onto your cell turns round and walks the rest of the way back. Jumps are not turned.
invisible: >-
  Enemies’ cards treat you as absent.
  {% if hit_by %}Only {{ hit_by | named("effects.attacks") | listed }} hit you.{% endif %}

walk: Walk {{ cells | cells }} {{ direction | named("effects.direction") }}
jump: Jump {{ cells | cells }} {{ direction | named("effects.direction") }}
push: >-
  Push the nearest enemies on the chosen side {{ cells | cells }} away from you.
  {% if if_nobody %}If there are none, walk {{ if_nobody.cells | cells }} that way.{% endif %}
grapple: Go to the cell of the nearest enemy on the chosen side.
hook: Pull the nearest enemies on the chosen side to your cell.
mirror: Go to the cell with the same number on the other half of the track.
teleport: Go to the cell of the nearest enemy. On a tie, take the cell nearer the centre.

melee: Deal {{ harm }} to each enemy on your cell.
ranged: >-
  Deal {{ harm }} to each of the nearest enemies
  {{ "on your left and on your right" if sides == "both" else "on the chosen side" }}.
grenade: Deal {{ harm }} to each enemy exactly {{ cells | cells }} away in the chosen direction.

health: >-
  {% if extra >= 0 %}You have {{ extra }} more health: your score is your damage minus {{ extra }}.
  {% else %}You have {{ -extra }} less health: your score is your damage plus {{ -extra }}.{% endif %}
moves: {walk: move, jump: jump, push: push}
further: >-
  {% if which == "first" %}Your first {{ movement | named("effects.moves") }} each round
  {% else %}Every {{ movement | named("effects.moves") }} you make{% endif %}
  goes {{ cells | cells }} further.
extra_harm: Your {{ attack | named("effects.attack") }} also deals {{ harm }}.
replace_harm: Your {{ attack | named("effects.attack") }} deals {{ harm }} instead of its usual harm.
strike_back: When your defence stops a melee attack, the attacker takes {{ harm }}.
