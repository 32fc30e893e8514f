# Рассказ о раунде по событиям движка. `seat` и `by` — номера игроков.

cell: "{% if cell == 0 %}центр{% else %}{{ 'луна' if cell < 0 else 'солнце' }} {{ cell | abs }}{% endif %}"
play: "«{{ card }}»{% if aim %} к {{ 'луне' if aim < 0 else 'солнцу' }}{% endif %}"
player: Игрок {{ seat }}
standing: >-
  Игрок {{ seat }}{% if trait %} ({{ trait }}){% endif %}: {{ cell }}{% if harm %}; {{ harm }}{% endif %}.

round_began: >-
  Раунд {{ round }}{% if tie_break %} ({{ tie_break }}-й дополнительный){% endif %}. Первым ходит игрок {{ first }}.
step_began: >-
  Шаг {{ step }}. {% for seat, play in plays %}Игрок {{ seat }}: {{ play }}. {% endfor %}
stance_taken: Игрок {{ seat }} встаёт в стойку «{{ card }}».
moved: >-
  {% if not distance %}Игрок {{ seat }} упирается в край поля и остаётся на месте.
  {% elif by != seat %}Игрок {{ by }} {{ "притягивает" if gait == "go" else "толкает" }} игрока {{ seat }}:
  {{ start }} → {{ end }}.
  {% else %}Игрок {{ seat }} {{ "идёт" if gait == "walk" else "прыгает" if gait == "jump" else "перемещается" }}:
  {{ start }} → {{ end }}.{% endif %}
  {% for turner in turned_by | unique %}По пути его разворачивает игрок {{ turner }}. {% endfor %}
  {% if met_end and distance %}Край поля его {{ "разворачивает" if bounce else "останавливает" }}.{% endif %}
stayed: Игрок {{ seat }} остаётся на месте.
shifts_summed: >-
  Сдвиги игрока {{ seat }} складываются:
  {% if start == end %}он остаётся на месте{% else %}{{ start }} → {{ end }}{% endif %}.
attacked: >-
  Игрок {{ seat }} {{ "бьёт" if kind == "melee" else "стреляет" if kind == "ranged" else "бросает гранату" }}.
missed: Под ударом никого нет.
foiled: >-
  {% if how == "dodged" %}Атака проходит мимо игрока {{ seat }}.
  {% elif how == "guarded" %}Игрок {{ seat }} блокирует атаку.
  {% else %}Игрок {{ seat }} отражает атаку.{% endif %}
harmed: Игрок {{ seat }} получает {% if sent_back %}в ответ {% endif %}{{ harm }}.
wounds_added_up: Он меняет {{ wounds | wounds }} на {{ damage | damage }}.
verdict: >-
  {% if winners | length == 1 %}Побеждает игрок {{ winners[0] }}.
  {% elif winners %}Игроки {{ winners | listed }} делят победу.
  {% else %}{% if status == "tie_break" %}У лидеров ничья, будет дополнительный раунд.{% endif %}
  {% for seat in out %}Игрок {{ seat }} выбывает. {% endfor %}
  Очередь на рынок: {{ draft | join(", ") }}.{% endif %}
took: Игрок {{ seat }} берёт карту «{{ card }}».
discarded: Игрок {{ seat }} сбрасывает карту.
reshuffled: Сброс перемешан и стал новой колодой.
