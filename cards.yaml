# «Три шага» · Three Steps
#
# Вся игра — в этом файле. Измените число, сохраните и запустите `playkit build`:
# карты, поле и правила изменятся вместе.
# The whole game is in this file. Change a number, save, and run `playkit build`:
# the cards, the board and the rulebook change together.
#
# Отступы делайте пробелами. Текст со знаками  {{ }}  :  ,  #  берите в "кавычки".
# Indent with spaces. Put a text in "quotes" if it has  {{ }}  :  ,  or  #  in it.
# {{ cells }} — сюда подставится число из механики. · A number from the mechanics goes here.

format: 1

game:
  title: {ru: Три шага, en: Three Steps}
  tagline:
    ru: Дуэль, в которой всё решено заранее
    en: A duel that is decided before anyone moves
  version: "0.1"
  languages: [ru, en]


# ── Стол · The table ─────────────────────────────────────────────────────────────────────────────
# Конец игры, длина программы и другие спорные правила — ниже, в rulings.
# The ending, the program's length and the other open questions are below, under rulings.

track:
  cells: 9                  # 0 — центр, минус — сторона луны · 0 is the centre, minus is the moon's side

setup:
  start_cells:              # число игроков: клетки по местам · number of players: cells by seat
    2: [-2, 2]
    3: [-3, 0, 3]
    4: [-3, -1, 1, 3]
    5: [-4, -2, 0, 2, 4]

market:
  spare_cards: 1            # в ряду на столько больше карт, чем игроков · cards in the row beyond one a player

ending:
  tie_break_rounds: 3       # больше дополнительных раундов не играют · the most extra rounds after a tie


# ── Карты · Cards ────────────────────────────────────────────────────────────────────────────────
# copies:   standard — в руке каждого игрока, market — в колоде рынка.
#           standard: in each player's hand; market: in the market deck.
# icon:     любой значок с lucide.dev · any icon from lucide.dev
# effects:  что делает карта; из них же получается её текст · what it does; its text is made from these
#     стойки · stances       guard, dodge, reflect, redirect, invisible
#     движения · movements   walk, jump, push, grapple, hook, mirror, teleport
#     атаки · attacks        melee, ranged, grenade
# text:     своя формулировка, если нужна; `playkit check` сверит её с effects.
#           your own wording, if you like; `playkit check` compares it with the effects.
#
# Карта с text и без effects — идея: она печатается с пометкой, но боты ею не играют.
# A card with a text and no effects is an idea: it is printed with a mark, and bots leave it out.
#
#   smoke:
#     name: {ru: Дым, en: Smoke}
#     copies: {market: 1}
#     text: {ru: Никто не видит вашу фишку., en: Nobody can see your pawn.}

cards:
  move:
    name: {ru: "Движение ×{{ cells }}", en: "Move ×{{ cells }}"}
    icon: footprints
    copies: {standard: 2, market: 2}
    effects:
      - walk: {cells: 2}

  dash:
    name: {ru: "Движение ×{{ cells }}", en: "Move ×{{ cells }}"}
    icon: wind
    copies: {standard: 1, market: 1}
    effects:
      - walk: {cells: 3, direction: nearest_enemy}

  jump:
    name: {ru: "Прыжок ×{{ cells }}", en: "Jump ×{{ cells }}"}
    icon: rabbit
    copies: {standard: 2, market: 1}
    effects:
      - jump: {cells: 1}
      - dodge: {against: [ranged]}

  melee:
    name: {ru: Ближняя атака, en: Melee Attack}
    icon: sword
    copies: {standard: 1, market: 2}
    effects:
      - melee: {damage: 1}

  ranged:
    name: {ru: Дальняя атака, en: Ranged Attack}
    icon: bow-arrow
    copies: {standard: 1, market: 2}
    effects:
      - ranged: {wounds: 1}

  defence:
    name: {ru: Защита, en: Defence}
    icon: shield
    copies: {standard: 1, market: 1}
    effects:
      - guard: {against: [melee, ranged, grenade]}

  redirect:
    name: {ru: Перенаправление, en: Redirect}
    icon: undo-2
    copies: {standard: 1, market: 1}
    effects:
      - redirect

  # Какая из этих двух карт лежит в руке, решает tenth_card. · tenth_card puts one of these two in the hand.
  reflection:
    name: {ru: Отражение, en: Reflection}
    icon: repeat-2
    copies: {market: 1}
    effects:
      - reflect: {against: [ranged]}

  invisibility:
    name: {ru: Невидимость, en: Invisibility}
    icon: eye-off
    copies: {market: 1}
    effects:
      - invisible: {hit_by: [grenade]}

  # Только на рынке · Market only
  push:
    name: {ru: Толчок, en: Push}
    icon: hand
    copies: {market: 2}
    effects:
      - push: {cells: 2, if_nobody: {cells: 1}}

  mirror_teleport:
    name: {ru: Зеркальный телепорт, en: Mirror Teleport}
    icon: flip-horizontal-2
    copies: {market: 2}
    effects:
      - mirror

  enemy_teleport:
    name: {ru: Телепорт к врагу, en: Teleport to Enemy}
    icon: locate-fixed
    copies: {market: 2}
    effects:
      - teleport

  grapple:
    name: {ru: Притягивание к врагу, en: Grapple}
    icon: anchor
    copies: {market: 2}
    effects:
      - grapple

  hook:
    name: {ru: Притягивание к себе, en: Hook}
    icon: magnet
    copies: {market: 2}
    effects:
      - hook

  grenade:
    name: {ru: Граната, en: Grenade}
    icon: bomb
    copies: {market: 2}
    effects:
      - grenade: {cells: 2, damage: 1}

  melee_defence:
    name: {ru: Ближняя атака и защита, en: Melee and Defence}
    icon: swords
    copies: {market: 2}
    effects:
      - same_as: melee
      - same_as: defence


# ── Особенности (асимметрия) · Traits ────────────────────────────────────────────────────────────
# modifiers: health, further, extra_harm, replace_harm, strike_back

traits:
  tough:
    name: {ru: Здоровяк, en: Tough}
    icon: heart-pulse
    modifiers:
      - health: {extra: 1}

  runner:
    name: {ru: Бегун, en: Runner}
    icon: gauge
    modifiers:
      - further: {movement: walk, cells: 1, which: first}

  jumper:
    name: {ru: Прыгун, en: Jumper}
    icon: feather
    modifiers:
      - further: {movement: jump, cells: 1, which: first}

  brawler:
    name: {ru: Боец, en: Brawler}
    icon: biceps-flexed
    modifiers:
      - extra_harm: {attack: melee, wounds: 1}

  duelist:
    name: {ru: Дуэлянт, en: Duelist}
    icon: shield-half
    modifiers:
      - strike_back: {damage: 1}


# ── Спорные правила · Rulings ────────────────────────────────────────────────────────────────────
# Действует вариант из default. Другой можно примерить: playkit build --set ending=damage_5
# The option in `default` is in force. To try another: playkit build --set ending=damage_5
# changes: что вариант меняет в этом файле, «путь: значение» · what it changes in this file, as path: value

rulings:
  resolution:
    question:
      ru: В каком порядке срабатывают карты одного шага? В черновике выбор не сделан.
      en: In what order do the cards of one step happen? The draft leaves this open.
    default: priority
    options:
      priority:
        text:
          ru: Сначала все стойки, затем движения по очереди, затем все атаки.
          en: All stances, then the movements one at a time, then all attacks.
        changes: {round.resolution: priority}
      simultaneous:
        text:
          ru: То же, но все движения происходят одновременно и складываются.
          en: The same, but all movements happen at once and add up.
        changes: {round.resolution: simultaneous}
      turn_order:
        text:
          ru: Игроки по очереди разыгрывают свою карту целиком.
          en: Each player in turn plays their whole card.
        changes: {round.resolution: turn_order}

  ending:
    question:
      ru: Когда кончается игра? В черновике есть все эти варианты.
      en: When does the game end? The draft lists all of these.
    default: damage_3
    options:
      damage_3:
        text:
          ru: Когда кто-то набрал {{ ending.damage_limit | damage }}.
          en: When someone has taken {{ ending.damage_limit | damage }}.
        changes: {ending.damage_limit: 3, round.program: 3}
      damage_5:
        text:
          ru: Когда кто-то набрал {{ ending.damage_limit | damage }}.
          en: When someone has taken {{ ending.damage_limit | damage }}.
        changes: {ending.damage_limit: 5, round.program: 3}
      three_rounds:
        text:
          ru: "Через {{ ending.last_round | rounds }}. Карт в программе: {{ round.program | join(', затем ') }}."
          en: "After {{ ending.last_round | rounds }}, with programs of {{ round.program | join(', then ') }} cards."
        changes: {ending.last_round: 3, round.program: [3, 4, 5]}

  draft_tie:
    question:
      ru: Кто раньше идёт на рынок при полном равенстве? В черновике здесь стоит «???».
      en: Who drafts first when all else is level? The draft says “???”.
    default: turn_order
    options:
      turn_order:
        text: {ru: "Тот, кто раньше в порядке хода.", en: Whoever is earlier in turn order.}
        changes: {market.last_tie: turn_order}
      reverse_turn_order:
        text: {ru: "Тот, кто позже в порядке хода.", en: Whoever is later in turn order.}
        changes: {market.last_tie: reverse_turn_order}

  tenth_card:
    question:
      ru: Какая карта завершает стартовую руку? Черновик называет обе, но не описывает ни одной.
      en: Which card completes the starting hand? The draft names both and defines neither.
    default: reflection
    options:
      reflection:
        text: {ru: "У всех «{{ cards.reflection.name }}».", en: "Everyone has {{ cards.reflection.name }}."}
        changes: {cards.reflection.copies.standard: 1}
      invisibility:
        text: {ru: "У всех «{{ cards.invisibility.name }}».", en: "Everyone has {{ cards.invisibility.name }}."}
        changes: {cards.invisibility.copies.standard: 1}
      asymmetric:
        text:
          ru: На нечётных местах — «{{ cards.reflection.name }}», на чётных — «{{ cards.invisibility.name }}».
          en: Odd seats have {{ cards.reflection.name }}, and even seats {{ cards.invisibility.name }}.
        changes:
          cards.reflection.copies.odd_seats: 1
          cards.invisibility.copies.even_seats: 1

  harm_conflict:
    question:
      ru: В черновике ближняя атака наносит урон, а особенность даёт «урон вместо ранения». Что верно?
      en: In the draft, Melee deals damage, yet a trait makes it deal “damage instead of a wound”. Which stands?
    default: cards
    options:
      cards:
        text:
          ru: Верны карты. «{{ traits.brawler.name }}» добавляет к урону ранение.
          en: The cards stand. {{ traits.brawler.name }} adds a wound to the damage.
      traits:
        text:
          ru: Верны особенности. Ближняя атака только ранит, а любая защита ранит в ответ.
          en: The traits stand. Melee only wounds, and any guard wounds the attacker back.
        changes:
          cards.melee.effects.melee: {wounds: 1}
          cards.defence.effects.guard.strike_back: {wounds: 1}
          traits.brawler.modifiers: [replace_harm: {attack: melee, damage: 1}]
      literal:
        text:
          ru: Верно и то и другое, дословно. Тогда «{{ traits.brawler.name }}» ничего не меняет.
          en: Both stand, word for word. Then {{ traits.brawler.name }} changes nothing.
        changes:
          traits.brawler.modifiers: [replace_harm: {attack: melee, damage: 1}]

  wounds_per_damage:
    question:
      ru: Сколько ранений складываются в урон? В черновике об этом не сказано.
      en: How many wounds add up to damage? The draft does not say.
    default: 2
    options:
      2:
        text: {ru: "{{ harm.wounds_per_damage | wounds }}.", en: "{{ harm.wounds_per_damage | wounds }}."}
        changes: {harm.wounds_per_damage: 2}
      3:
        text: {ru: "{{ harm.wounds_per_damage | wounds }}.", en: "{{ harm.wounds_per_damage | wounds }}."}
        changes: {harm.wounds_per_damage: 3}

  track_end:
    question:
      ru: Что происходит с фишкой на краю поля? В черновике об этом не сказано.
      en: What happens to a pawn at the end of the track? The draft does not say.
    default: stop
    options:
      stop:
        text: {ru: Она останавливается., en: It stops.}
        changes: {track.at_end: stop}
      bounce:
        text: {ru: Она разворачивается и идёт обратно., en: It turns round and walks back.}
        changes: {track.at_end: bounce}

  traits:
    question:
      ru: Играем ли с особенностями (асимметрией)?
      en: Are the traits (the asymmetry modifiers) in play?
    default: unused
    options:
      unused:
        text: {ru: "Нет, все игроки равны.", en: "No: all players are alike."}
        changes: {setup.deal_traits: no}
      dealt:
        text: {ru: "Да, каждый получает случайную.", en: "Yes: each player gets one at random."}
        changes: {setup.deal_traits: yes}


# ── Допущения · Assumptions ──────────────────────────────────────────────────────────────────────
# Черновик об этом молчит, а переключателя нет. Они печатаются на странице вопросов к автору.
# The draft is silent on these, and they have no switch. They are printed on the page of questions.

assumptions:
  - ru: Направление карты выбирают, когда составляют программу, а не когда её открывают.
    en: A card's direction is chosen while programming, not when it is revealed.
  - ru: >-
      Поле — линия в {{ track.cells | cells }}, игроков — от {{ players.fewest }} до {{ players.most }},
      стартовые клетки отмечены на поле.
    en: >-
      The track is a line of {{ track.cells | cells }}, for {{ players.fewest }} to {{ players.most }} players,
      with the start cells marked on the board.
  - ru: Ранения складываются в урон.
    en: Wounds add up to damage.
  - ru: Раунд всегда доигрывают и только потом проверяют, не кончилась ли игра.
    en: The round is played out before the end is checked.
  - ru: >-
      Брать карту с рынка обязательно. В одной строке черновика сбрасывает каждый, кто взял карту;
      мы следуем другой, где получившие урон не сбрасывают.
    en: >-
      Taking a market card is compulsory. One line of the draft has every taker discard;
      we follow the line that exempts the damaged.
  - ru: Слова «урон вместо вас получает атакующий на вашей клетке» описывают Дуэлянта, а не Отражение.
    en: “The attacker on your cell takes the damage instead” explains Duelist, not Reflection.
  - ru: Добавочное здоровье учитывается и при выборе победителя, а не только при проверке конца игры.
    en: Extra health also counts when the winner is chosen, not only towards the limit.
  - ru: Прибавки к первому движению и первому прыжку возвращаются каждый раунд.
    en: The bonuses to the first move and the first jump come back every round.
  - ru: >-
      Граната направленная и бьёт по единственной клетке. Толчок — отдельная карта.
      Телепорт к врагу ставит фишку на клетку врага.
    en: Grenade is aimed and hits a single cell. Push is a card of its own. Teleport to Enemy lands on the enemy.
  - ru: Дополнительные раунды при ничьей повторяются, но их не больше {{ ending.tie_break_rounds }}.
    en: Tie-break rounds repeat, up to {{ ending.tie_break_rounds }}.
