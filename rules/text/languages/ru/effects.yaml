# Текст карты или особенности, у которой нет своего: по фразе на каждый эффект и модификатор.
# Фразе видны параметры её эффекта. `harm` — урон и ранения словами, а `every_attack` истинно,
# когда в `against` перечислены все атаки.

kind: {stance: Стойка, movement: Движение, attack: Атака}
attacks: {melee: ближние атаки, ranged: дальние атаки, grenade: гранаты}
attack: {melee: ближняя атака, ranged: дальняя атака, grenade: граната}
direction:
  aimed: в выбранном направлении.
  nearest_enemy: в сторону ближайшего врага. Если таких несколько или враг на вашей клетке, идите в сторону центра.
  away_from_enemy: прочь от ближайшего врага. Если таких несколько или враг на вашей клетке, идите в сторону центра.
  centre: в сторону центра.
then: Затем {{ sentence | uncapitalize }}

guard: >-
  {% if every_attack %}Атаки{% else %}{{ against | named("effects.attacks") | listed | capitalize }}{% endif %}
  не причиняют вам вреда.
  {% if strike_back and "melee" in against %}Враг, напавший на вас ближней атакой, получает {{ strike_back | harm }}.{% endif %}
dodge: >-
  {% if every_attack %}Атаки{% else %}{{ against | named("effects.attacks") | listed | capitalize }}{% endif %}
  {{ "пролетают мимо вас" if against == ["ranged"] else "по вам не попадают" }}.
reflect: >-
  {% if every_attack %}Атаки{% else %}{{ against | named("effects.attacks") | listed | capitalize }}{% endif %}
  отражаются от вас и бьют по самому атакующему.
redirect: Враг, который заходит на вашу клетку, разворачивается и остаток пути идёт обратно. На прыжки это не действует.
invisible: >-
  Карты врагов вас не замечают.
  {% if hit_by %}По вам попадают только {{ hit_by | named("effects.attacks") | listed }}.{% endif %}

walk: Пройдите {{ cells | cells }} {{ direction | named("effects.direction") }}
jump: Прыгните на {{ cells | cells }} {{ direction | named("effects.direction") }}
push: >-
  Оттолкните ближайших врагов с выбранной стороны на {{ cells | cells }}.
  {% if if_nobody %}Если там никого нет, сами пройдите {{ if_nobody.cells | cells }} в эту сторону.{% endif %}
grapple: Переместитесь на клетку ближайшего врага с выбранной стороны.
hook: Притяните ближайших врагов с выбранной стороны на свою клетку.
mirror: Переместитесь на клетку с тем же номером на другой половине поля.
teleport: Переместитесь на клетку ближайшего врага. Если таких клеток две — на ту, что ближе к центру.

melee: Нанесите {{ harm }} каждому врагу на вашей клетке.
ranged: >-
  Нанесите {{ harm }} каждому из ближайших врагов
  {{ "слева и справа от вас" if sides == "both" else "с выбранной стороны" }}.
grenade: >-
  Нанесите {{ harm }} каждому врагу ровно в {{ cells | plural("клетке", "клетках", "клетках") }} от вас
  в выбранном направлении.

health: >-
  {% if extra >= 0 %}У вас на {{ extra }} больше здоровья: ваш счёт — это ваш урон минус {{ extra }}.
  {% else %}У вас на {{ -extra }} меньше здоровья: ваш счёт — это ваш урон плюс {{ -extra }}.{% endif %}
first: {walk: Ваше первое движение, jump: Ваш первый прыжок, push: Ваш первый толчок}
every: {walk: Каждое ваше движение, jump: Каждый ваш прыжок, push: Каждый ваш толчок}
further: >-
  {% if which == "first" %}{{ movement | named("effects.first") }} в каждом раунде
  {% else %}{{ movement | named("effects.every") }}{% endif %}
  на {{ cells | cells }} длиннее.
extra_harm: Ваша {{ attack | named("effects.attack") }} дополнительно наносит {{ harm }}.
replace_harm: Ваша {{ attack | named("effects.attack") }} наносит {{ harm }} вместо обычного вреда.
strike_back: Когда ваша защита останавливает ближнюю атаку, атакующий получает {{ harm }}.
