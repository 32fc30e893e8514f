# yaml-language-server: $schema=cards.schema.json
#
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


# ── Правила автора · The designer's rules ────────────────────────────────────────────────────────
# Что уже решено в черновике, вкратце. Только для страницы вопросов: на игру этот список не влияет.
# What the draft has settled, in brief. It is only for the page of questions, and changes nothing in play.

settled:
  - ru: У поля есть центр, и обе половины пронумерованы одинаково.
    en: The track has a centre, and its two halves are numbered alike.
  - ru: Стартовая рука — её карты, их количество и числа на них. Семь карт рынка, числа Толчка и Гранаты. Пять особенностей.
    en: The starting hand, with its counts and numbers. The seven market cards, and the numbers of Push and Grenade. The five traits.
  - ru: Программу выкладывают взакрытую, открывают разом и разыгрывают по порядку. Сыгранные карты возвращаются в руку.
    en: Programs are laid face down, revealed at once and played in order. Played cards return to the hand.
  - ru: Если ближайших врагов несколько, движение к врагу идёт к центру.
    en: If several enemies are equally near, homing goes towards the centre.
  - ru: >-
      Получившие урон идут на рынок первыми (больше урона, больше ранений, ближе к центру) и ничего не сбрасывают.
      Остальные сбрасывают карту.
    en: >-
      The damaged draft first (more damage, more wounds, nearer the centre) and discard nothing.
      The others discard a card.
  - ru: >-
      Все варианты конца игры и длины программы. Побеждает тот, у кого меньше урона; при ничьей играют
      дополнительный раунд без получивших больше всех.
    en: >-
      Each of the endings, with its length of program. The least damage wins; a tie is played off
      without those who took the most.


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


# ── Книга правил · The rulebook ──────────────────────────────────────────────────────────────────
# Главы и правила нумеруются сами. · Chapters and rules number themselves.
# id:       имя для ссылок: {{ rule("walking") }} даст номер правила · a name to refer to it by
# when:     печатать только при таком условии · print it only while this holds
# about:    печатать, пока есть карта с таким эффектом; без title правило начнётся с её названия
#           print it while a card has this effect; with no title, it starts with that card's name
# figure:   рисунок или список под правилом · a picture or a list to stand under the rule:
#           components, anatomy, table, start_cells, hand, aiming, cards, traits
# summary:  строка для памятки на последней странице · a line for the summary on the last page

rulebook:
  - id: overview
    title: {ru: Об игре, en: The game}
    rules:
      - title: {ru: Замысел, en: The idea}
        text:
          ru: >-
            Вы сошлись в поединке на узкой дорожке, и все остальные игроки — ваши враги. Каждый раунд вы
            втайне составляете программу из карт: куда шагнуть, когда ударить, когда прикрыться. Потом
            программы открывают, и изменить уже ничего нельзя. Угадайте, где окажется враг, и не дайте
            ему угадать, где окажетесь вы.
          en: >-
            You are duelling on a narrow track, and every other player is your enemy. Each round you
            secretly build a program of cards: where to step, when to strike, when to take cover. Then
            the programs are revealed, and it is too late to change your mind. Guess where your enemies
            will be, and keep them guessing about you.
      - title: {ru: Цель, en: Your goal}
        text:
          ru: Получить к концу игры меньше урона, чем остальные (глава {{ rule("end") }}).
          en: To end the game with less damage than anyone else (chapter {{ rule("end") }}).

  - id: components
    title: {ru: Что в наборе, en: In the kit}
    rules:
      - text:
          ru: Перед первой партией вырежьте всё и проверьте по списку.
          en: Before your first game, cut everything out and check it against this list.
        figure: components
      - id: track
        title: {ru: Поле, en: The track}
        text:
          ru: >-
            Клетки пронумерованы от центра к краям. Игроки сидят с разных сторон, поэтому вместо «влево»
            и «вправо» говорят «к {{ icon("moon") }} луне» и «к {{ icon("sun") }} солнцу». Половины поля
            зовутся так же: «луна {{ track.end }}» — крайняя клетка со стороны луны. На любой клетке может
            стоять сколько угодно фишек.
          en: >-
            The cells are numbered outwards from the centre. Players sit all round the table, so instead of
            left and right, say “towards the {{ icon("moon") }} moon” or “towards the {{ icon("sun") }} sun”.
            The halves go by the same names: “moon {{ track.end }}” is the last cell at the moon’s end. Any
            number of pawns can share a cell.
      - title: {ru: Карты, en: The cards}
        text:
          ru: >-
            Карта даёт стойку, движение или атаку, а иногда сочетает их. Стойка защищает вас,
            движение переставляет фишки, атака вредит врагам.
          en: >-
            A card gives you a stance, a movement or an attack, and some combine them. A stance protects
            you, a movement shifts pawns, and an attack harms enemies.
        figure: anatomy

  - id: setup
    title: {ru: Подготовка, en: Setting up}
    rules:
      - title: {ru: Места, en: Seats}
        text:
          ru: >-
            Положите поле посреди стола и рассчитайтесь по часовой стрелке. Ваш номер — это ваше место:
            возьмите фишку и планшет с этим номером. Жетоны сложите рядом с полем, а маркер раунда поставьте
            в начало счётчика.
          en: >-
            Lay the board in the middle of the table and number yourselves clockwise. That number is your
            seat: take the pawn and the mat that bear it. Keep the tokens within reach, and put the round
            marker at the start of the round track.
        figure: table
      - title: {ru: Фишки, en: Pawns}
        text:
          ru: Поставьте фишки на стартовые клетки. Они зависят от числа игроков и отмечены на поле.
          en: Put the pawns on their start cells. These depend on the number of players, and the board marks them.
        figure: start_cells
        summary:
          ru: Фишки — на стартовые клетки, карты своего места — в руку.
          en: Pawns go on their start cells. Take your seat’s cards.
      - title: {ru: Рука, en: Hands}
        text:
          ru: Возьмите в руку все карты со знаком своего места.
          en: Take all the cards that bear your seat’s mark. They are your hand.
        figure: hand
      - id: row
        title: {ru: Рынок, en: The market}
        text:
          ru: >-
            Перемешайте карты рынка и положите колоду рубашкой вверх. Выложите из неё открытый ряд: по
            карте на каждого игрока{% if market.spare_cards %} и ещё {{ market.spare_cards | cards }}{% endif %}.
            Оставьте место для сброса.
          en: >-
            Shuffle the market cards into a face-down deck. From it, lay out a face-up row: a card for each
            player{% if market.spare_cards %}, and {{ market.spare_cards }} more{% endif %}.
            Leave room for a discard pile.
        summary:
          ru: "Ряд рынка: по карте на игрока{% if market.spare_cards %} и ещё {{ market.spare_cards }}{% endif %}."
          en: "Market row: a card a player{% if market.spare_cards %}, and {{ market.spare_cards }} more{% endif %}."
      - id: turn_order
        title: {ru: Порядок хода, en: Turn order}
        text:
          ru: >-
            Отдайте маркер первого игрока тому, на кого укажет жребий. Порядок хода начинается с его владельца и идёт по
            часовой стрелке.
          en: >-
            Give the first-player marker to a random player. Turn order starts with whoever holds it, and
            runs clockwise.
        summary:
          ru: Порядок хода — по часовой стрелке от маркера первого игрока.
          en: Turn order runs clockwise from the first-player marker.
      - when: {setup.deal_traits: yes}
        title: {ru: Особенности, en: Traits}
        text:
          ru: Перемешайте карты особенностей и раздайте каждому по карте, лицом вверх. Лишние уберите.
          en: Shuffle the trait cards and deal each player a card, face up. Put the rest away.
        summary: {ru: Каждому — случайная особенность., en: Deal everyone a random trait.}

  - id: round
    title: {ru: Раунд, en: A round}
    rules:
      - text:
          ru: |-
            Игра идёт раундами, и каждый проходит одинаково:
            - все составляют программы;
            - программы открывают и выполняют;
            - проверяют, не кончилась ли игра;
            - берут карты с рынка;
            - готовят стол к новому раунду.
          en: |-
            The game is played in rounds, and each goes the same way:
            - everyone lays a program;
            - the programs are revealed and played;
            - you check whether the game is over;
            - everyone visits the market;
            - you clean up for the next round.
      - id: program
        title: {ru: Программа, en: Program}
        text:
          ru: >-
            Все одновременно выкладывают перед собой
            {% if round.program | length == 1 %}{{ round.program | first | cards }} с руки{% else %}карты с руки{% endif %}
            рубашкой вверх, слева направо — в том порядке, в каком они сработают.
            {% if round.program | length > 1 %}Число карт меняется от раунда к раунду:
            {{ round.program | join(", затем ") }}. В остальных раундах, если до них дойдёт, выкладывайте
            {{ round.program | last | cards }}.{% endif %}
            Как только программы выложили все, менять их нельзя.
          en: >-
            At the same time, everyone lays
            {% if round.program | length == 1 %}{{ round.program | first | cards }}{% else %}cards{% endif %}
            from their hand face down, from left to right in the order that they are to happen.
            {% if round.program | length > 1 %}The number of cards changes from round to round:
            {{ round.program | join(", then ") }}. If play goes on, lay {{ round.program | last | cards }}.{% endif %}
            Once everyone has laid theirs, the programs are locked.
        summary:
          ru: >-
            Выложите {{ round.program | first | cards }} рубашкой вверх{% for cards in round.program[1:] %},
            в следующем раунде — {{ cards }}{% endfor %}.
          en: >-
            Lay {{ round.program | first | cards }} face down{% for cards in round.program[1:] %},
            next round {{ cards }}{% endfor %}.
      - id: aim
        title: {ru: Направление, en: Aiming}
        text:
          ru: >-
            У направленной карты на одном коротком крае луна, а на другом солнце. Кладите её нужным краем
            от себя, к полю: это и есть выбранное направление. Открывайте карты вбок, как страницу книги,
            чтобы края не поменялись местами. Остальные карты можно класть как угодно.
          en: >-
            An aimed card has the moon at one short edge and the sun at the other. Lay it with the edge
            that you want pointing away from you, at the track: that is your chosen direction. Turn cards
            over sideways, like a page, so that the edges stay where they are. Other cards work either way up.
        figure: aiming
        summary:
          ru: Направление карты — тот край, что смотрит на поле.
          en: The edge that points at the track is the card’s aim.
      - id: resolve
        title: {ru: Выполнение, en: Play it out}
        text:
          ru: >-
            Откройте все карты разом и выполняйте их по шагам: сначала первые карты всех игроков, затем
            вторые и так далее (глава {{ rule("step") }}). Выбирать уже ничего не нужно, и отказаться от
            карты нельзя.
          en: >-
            Reveal all the cards at once and play them in steps: everyone’s first card, then everyone’s
            second, and so on (chapter {{ rule("step") }}). There is nothing left to choose, and no card may
            be skipped.
        summary: {ru: Откройте всё разом и выполните по шагам., en: "Reveal everything, and play it step by step."}
      - id: reading
        title: {ru: Как читать примеры, en: Reading the examples}
        text:
          ru: >-
            В них показаны только нужные шаги, а порядок хода совпадает с номерами игроков. Пустой контур
            отмечает, где фишка стояла раньше, а ореол — стойку. Движения нарисованы над полем, атаки — под
            ним: {{ icon("heart-crack") }} урон, {{ icon("droplet") }} ранение, {{ icon("shield") }} стойка спасла.
          en: >-
            They show only the steps that matter, and turn order follows the players’ numbers. A hollow mark
            is where a pawn stood before, and a halo is a stance. Movements are drawn above the track, and
            attacks below it: {{ icon("heart-crack") }} damage, {{ icon("droplet") }} wound,
            {{ icon("shield") }} saved by a stance.
      - title: {ru: Проверка и рынок, en: "The end, or the market"}
        text:
          ru: >-
            Доиграв последний шаг, проверьте, не кончилась ли игра (глава {{ rule("end") }}). Если нет,
            отправляйтесь на рынок (глава {{ rule("market") }}). Сыгранные карты пока остаются на столе.
          en: >-
            After the last step, check whether the game is over (chapter {{ rule("end") }}). If it is not, go
            to the market (chapter {{ rule("market") }}). The cards that you played stay on the table for now.
        summary: {ru: Проверьте конец игры. Затем — рынок., en: Check for the end. Then hold the market.}
      - id: clean_up
        title: {ru: Конец раунда, en: Clean up}
        text:
          ru: >-
            Верните сыгранные карты в руку. Пополните ряд рынка по числу оставшихся в игре
            (правило {{ rule("row") }}). Если колода кончилась, перемешайте сброс и сделайте из него новую; если
            пуст и он, ряд остаётся неполным. Передайте маркер первого игрока по часовой стрелке следующему,
            кто ещё в игре, и сдвиньте маркер раунда. Фишки стоят, где стояли.
          en: >-
            Take the cards that you played back into your hand. Refill the market row for the players still
            in the game (rule {{ rule("row") }}). When the deck runs out, shuffle the discard pile into a new one;
            if that is empty too, the row stays short. Pass the first-player marker clockwise to the next
            player still in the game, and move the round marker on. The pawns stay where they are.
        summary:
          ru: Верните карты в руку, пополните ряд, передайте маркер.
          en: Take your cards back, refill the row, pass the marker.
      - title: {ru: Тайны, en: Secrets}
        text:
          ru: >-
            Нельзя смотреть в чужую руку, чужую неоткрытую программу, колоду и сброс. Зато все знают,
            сколько у кого карт, кто что сыграл и кто что взял с рынка. Договаривайтесь и блефуйте сколько
            угодно: обещания ни к чему не обязывают.
          en: >-
            Other players’ hands and unrevealed programs are secret, and so are the deck and the discard
            pile. Everyone may know how many cards you hold, what you played and what you took from the
            row. Bargain and bluff as you please: no promise is binding.

  - id: step
    title: {ru: Шаг, en: A step}
    rules:
      - id: order
        when: {round.resolution: priority}
        title: {ru: Что за чем, en: What comes first}
        text:
          ru: |-
            Карты шага срабатывают по частям:
            - сначала все встают в стойки;
            - затем выполняют движения — по очереди, в порядке хода;
            - затем разом срабатывают все атаки — с тех клеток, где фишки оказались.
            В конце шага стойки снимаются.
          en: |-
            The cards of a step happen in parts:
            - first, all stances begin;
            - then the movements happen one at a time, in turn order;
            - then all attacks happen at once, from where the pawns now stand.
            Stances end with the step.
        summary:
          ru: Все стойки → движения в порядке хода → все атаки. Стойка держится до конца шага.
          en: All stances → movements in turn order → all attacks. Stances end with the step.
      - id: order
        when: {round.resolution: simultaneous}
        title: {ru: Что за чем, en: What comes first}
        text:
          ru: |-
            Карты шага срабатывают по частям:
            - сначала все встают в стойки;
            - затем одновременно происходят все движения;
            - затем разом срабатывают все атаки — с тех клеток, где фишки оказались.
            В конце шага стойки снимаются.
          en: |-
            The cards of a step happen in parts:
            - first, all stances begin;
            - then all movements happen at the same time;
            - then all attacks happen at once, from where the pawns now stand.
            Stances end with the step.
        summary:
          ru: Все стойки → все движения разом → все атаки. Стойка держится до конца шага.
          en: All stances → all movements at once → all attacks. Stances end with the step.
      - id: shifts
        when: {round.resolution: simultaneous}
        title: {ru: Сдвиги складываются, en: Shifts add up}
        text:
          ru: >-
            Пока не трогая фишек, посчитайте движение каждой карты так, будто других движений нет. Затем
            сдвиньте каждую фишку на сумму всех сдвигов, которые ей достались; встречные сдвиги
            вычитаются. Если сумма уводит за край поля, фишка просто встаёт на крайнюю клетку. Чтобы не
            сбиться, отмечайте будущую клетку фишкой-призраком.
          en: >-
            Without touching the pawns yet, work out each card’s movement as if it were the only movement.
            Then shift each pawn by the sum of all the shifts that it was given; opposite shifts cancel
            out. If the sum leads off the track, the pawn simply stands on the end cell. To keep track,
            mark where each pawn will end with its ghost.
        summary:
          ru: Движения считайте от исходных клеток и складывайте.
          en: Work movements out from the old cells, and add them up.
      - id: order
        when: {round.resolution: turn_order}
        title: {ru: Что за чем, en: What comes first}
        text:
          ru: >-
            Игроки в порядке хода разыгрывают свою карту целиком: стойку, затем движение, затем атаку.
            Стойка начинает действовать, только когда до вас дошла очередь, зато держится до начала вашей
            следующей карты или до конца раунда.
          en: >-
            In turn order, each player plays their whole card: its stance, then its movement, then its
            attack. Your stance begins only when your turn comes, but it lasts until your next card starts
            or the round ends.
        summary:
          ru: В порядке хода каждый играет карту целиком. Стойка держится до вашей следующей карты или конца раунда.
          en: In turn order, each plays a whole card. A stance lasts until your next card or the end of the round.
      - id: sides
        title: {ru: Ближайшие враги, en: The nearest enemies}
        text:
          ru: >-
            Чтобы найти ближайших врагов с какой-то стороны, смотрите туда до первой клетки с врагами, как
            бы далеко она ни была. Ближайшие — все, кто на ней стоит. Враг на вашей клетке не слева и не
            справа от вас, так что он не в счёт.
          en: >-
            To find the nearest enemies on a side, look that way as far as the first cell that holds any,
            however far it is. They are all the enemies on that cell. An enemy on your own cell is on
            neither side of you, and so does not count.
        summary:
          ru: Враг на вашей клетке — не слева и не справа.
          en: An enemy on your cell is on neither side of you.

  - id: movement
    title: {ru: Движение, en: Movement}
    rules:
      - id: walking
        title: {ru: Ходьба, en: Walking}
        text:
          ru: >-
            Фишка идёт клетка за клеткой и проходит весь указанный путь. Другие фишки ей не мешают. Так же
            идёт и фишка, которую толкнули.
          en: >-
            A pawn walks cell by cell, and goes the whole distance. It passes other pawns freely. A pawn
            that is pushed walks in just the same way.
      - id: edge
        when: {track.at_end: stop}
        title: {ru: Край поля, en: The end of the track}
        text:
          ru: Если идти или прыгать дальше некуда, фишка останавливается, а остаток пути пропадает.
          en: A pawn that would walk or jump off the track stops, and the rest of its movement is lost.
        summary: {ru: На краю поля фишка останавливается., en: A pawn stops at the end of the track.}
      - id: edge
        when: {track.at_end: bounce}
        title: {ru: Край поля, en: The end of the track}
        text:
          ru: >-
            Если идти или прыгать дальше некуда, фишка разворачивается и остаток пути проходит обратно.
            На сам разворот ничего не тратится.
          en: >-
            A pawn that would walk or jump off the track turns round, and goes the rest of the way back.
            The turn itself costs nothing.
        summary: {ru: От края поля фишка идёт обратно., en: A pawn turns back at the end of the track.}
      - id: homing
        about: nearest_enemy
        title: {ru: В сторону врага, en: Towards an enemy}
        text:
          ru: |-
            Карту, которая ведёт к ближайшему врагу, не направляют. Фишка идёт не к нему, а в сторону центра, если:
            - ближайших врагов несколько, пусть даже на общей клетке;
            - враг стоит на вашей клетке;
            - никого из врагов не видно.
            Если идти надо к центру, а вы уже там, стойте. Иначе пройдите весь путь, даже мимо врага или центра.
          en: |-
            A card that heads for the nearest enemy is not aimed. The pawn heads for the centre instead if:
            - several enemies are equally near, even on the same cell;
            - an enemy shares your cell;
            - there is no enemy to be seen.
            If that sends you to the centre and you are on it, stay. Otherwise go all the way, even past the enemy or the centre.
        summary:
          ru: "Идёте к врагу, а ближайших несколько или он на вашей клетке? Идите в сторону центра."
          en: "Heading for an enemy, but several are nearest or one shares your cell? Head for the centre."
      - id: going
        about: [mirror, teleport, grapple, hook]
        title: {ru: Перемещение, en: Going to a cell}
        text:
          ru: >-
            Если карта перемещает или притягивает фишку на какую-то клетку, просто переставьте её. Это не
            ходьба, и развернуть её по дороге нельзя. Если подходящего врага нет, ничего не происходит.
          en: >-
            When a card has a pawn go to a cell, or pulls it there, just pick it up and put it down. This is
            not a walk, and nothing can turn it on the way. If the card finds no enemy, nothing happens.

  - id: harm
    title: {ru: Атаки и урон, en: Attacks and harm}
    rules:
      - id: attacks
        title: {ru: Кого задевает атака, en: Who is hit}
        text:
          ru: >-
            Атака бьёт каждого врага на клетке, в которую попала. Стойка защищает только своего хозяина, а
            не его соседей по клетке.
          en: >-
            An attack hits every enemy on the cell where it lands. A stance protects only its own player,
            not others on the same cell.
        summary:
          ru: Атака бьёт всех врагов на клетке. Стойка защищает только вас.
          en: An attack hits every enemy on a cell. Your stance protects only you.
      - id: wounds
        title: {ru: Урон и ранения, en: Damage and wounds}
        text:
          ru: >-
            Отмечайте их жетонами на своём планшете. Как только накопите {{ harm.wounds_per_damage | wounds }},
            сразу обменяйте их на {{ 1 | damage }}: он считается полученным в этом раунде. Урон не лечится,
            и набрать его можно сколько угодно. Получив урон, до конца раунда держите у себя маркер «урон в
            этом раунде»: он пригодится на рынке.
          en: >-
            Keep count of them with tokens on your mat. As soon as you hold {{ harm.wounds_per_damage | wounds }},
            swap them for {{ 1 | damage }}, which counts as damage taken this round. Damage never heals, and
            there is no end to how much you can take. When you take damage, hold a “damaged this round” marker
            until the round ends: it matters at the market.
        summary:
          ru: Сразу меняйте {{ harm.wounds_per_damage | wounds }} на {{ 1 | damage }}.
          en: Swap {{ harm.wounds_per_damage | wounds }} for {{ 1 | damage }} at once.
      - id: sent_back
        about: [reflect, strike_back]
        title: {ru: Ответный вред, en: Harm sent back}
        text:
          ru: >-
            Вред, который стойка возвращает атакующему, — не атака: от него не спасает никакая стойка, и
            вернуть его снова нельзя. Если отвечают сразу несколько врагов, атакующий получает от каждого.
          en: >-
            Harm that a stance sends back to an attacker is not an attack: no stance stops it, and it is
            never sent back again. If several enemies send harm back, the attacker takes it from each.

  - id: market
    title: {ru: Рынок, en: The market}
    rules:
      - id: draft
        title: {ru: Очередь, en: Draft order}
        text:
          ru: |-
            Сначала выбирают те, у кого в этом раунде вырос урон, потом остальные. В каждой группе раньше выбирает тот:
            - у кого накопилось больше урона;
            - при равенстве — у кого больше ранений;
            - при равенстве — кто стоит ближе к центру.
          en: |-
            Players whose damage rose this round pick before the rest. Within each group, the earlier pick goes to:
            - whoever has more damage in all;
            - if level, whoever has more wounds;
            - if still level, whoever stands nearer the centre.
        summary:
          ru: "Сначала получившие урон в этом раунде. Дальше: больше урона → больше ранений → ближе к центру."
          en: "Those damaged this round pick first. Then: more damage → more wounds → nearer the centre."
      - id: draft_tie
        when: {market.last_tie: turn_order}
        title: {ru: Полное равенство, en: Still level}
        text:
          ru: Если равно и это, первым выбирает тот, кто в этом раунде раньше в порядке хода.
          en: If even that is level, whoever is earlier in this round’s turn order picks first.
        summary: {ru: При полном равенстве — кто раньше ходит., en: "If all is level: earlier in turn order."}
      - id: draft_tie
        when: {market.last_tie: reverse_turn_order}
        title: {ru: Полное равенство, en: Still level}
        text:
          ru: Если равно и это, первым выбирает тот, кто в этом раунде позже в порядке хода.
          en: If even that is level, whoever is later in this round’s turn order picks first.
        summary: {ru: При полном равенстве — кто позже ходит., en: "If all is level: later in turn order."}
      - title: {ru: Возьмите карту, en: Take a card}
        text:
          ru: >-
            Когда дойдёт ваша очередь, возьмите в руку любую карту из ряда. Отказаться нельзя. Пока идёт выбор, ряд не
            пополняют; кому карт не хватило, тот ничего не берёт и не сбрасывает.
          en: >-
            In your turn, you must take a card from the row into your hand. The row is not refilled
            between picks; if you find it empty, you take nothing and discard nothing.
      - title: {ru: Сбросьте карту, en: Discard a card}
        text:
          ru: >-
            Если ваш урон в этом раунде вырос, оставьте себе всё. Если нет, сразу сбросьте карту с руки
            рубашкой вверх. Можно сбросить и ту, что вы только что взяли, но не сыгранную в этом раунде:
            программа ещё лежит на столе.
          en: >-
            If your damage rose this round, keep everything. If not, now discard a card from your hand,
            face down. It may be the card that you have just taken, but not a card that you played this
            round: those are still on the table.
        summary:
          ru: Возьмите карту из ряда. Если урон не вырос, сбросьте карту с руки.
          en: Take a card from the row. Unless your damage rose, discard a card from your hand.

  - id: end
    title: {ru: Конец игры, en: The end}
    rules:
      - when: {setup.deal_traits: no}
        title: {ru: Счёт, en: Score}
        text:
          ru: Ваш счёт — это весь полученный вами урон. Ранения в него не входят.
          en: Your score is all the damage that you have taken. Wounds do not count.
        summary: {ru: Ваш счёт — это ваш урон., en: Your score is your damage.}
      - when: {setup.deal_traits: yes}
        title: {ru: Счёт, en: Score}
        text:
          ru: Ваш счёт — это весь полученный вами урон, с поправкой на особенность. Ранения в него не входят.
          en: Your score is all the damage that you have taken, unless your trait changes it. Wounds do not count.
        summary: {ru: Ваш счёт — урон с поправкой на особенность., en: Your score is your damage as your trait counts it.}
      - when: {ending.damage_limit: yes}
        title: {ru: Предел, en: The limit}
        text:
          ru: >-
            Игра кончается, если после последнего шага раунда чей-то счёт — {{ ending.damage_limit }} или
            больше. Раунд всегда доигрывают: даже достигнув предела, вы выполняете программу до конца.
          en: >-
            The game ends if, after a round’s last step, anyone’s score is {{ ending.damage_limit }} or more.
            The round is always played out: even at the limit, you finish your program.
        summary:
          ru: Игра кончается после раунда, в котором чей-то счёт дошёл до {{ ending.damage_limit }}.
          en: The game ends after a round in which any score reaches {{ ending.damage_limit }}.
      - when: {ending.last_round: yes}
        title: {ru: Последний раунд, en: The last round}
        text:
          ru: Сыграв {{ ending.last_round | rounds }}, закончите игру, каким бы ни был счёт.
          en: The game ends after {{ ending.last_round | rounds }}, whatever the scores.
        summary:
          ru: Игра длится {{ ending.last_round | rounds }}.
          en: The game lasts {{ ending.last_round | rounds }}.
      - title: {ru: Победа, en: Winning}
        text:
          ru: Побеждает игрок с наименьшим счётом. Если таких несколько, они — лидеры, и у них ничья.
          en: The lowest score wins. If several players share it, they are the leaders, and they are tied.
        summary: {ru: Побеждает наименьший счёт., en: The lowest score wins.}
      - id: tie_break
        when: {ending.tie_break_rounds: yes}
        title: {ru: Дополнительный раунд, en: A tie-break round}
        text:
          ru: >-
            При ничьей лидеры остаются в игре. Из прочих выбывают те, у кого самый большой
            счёт{% if ending.damage_limit %}, и все, кто достиг предела{% endif %}: их фишки снимают с поля,
            а карты убирают из игры. Оставшиеся, как обычно, идут на рынок, завершают раунд и играют
            следующий. После него, каким бы ни был счёт, снова сравните оставшихся: либо есть победитель,
            либо всё повторяется. Считайте такие раунды отдельным маркером.
          en: >-
            In a tie, the leaders stay in. Any other player drops out if their score is the
            highest{% if ending.damage_limit %}, or has reached the limit{% endif %}: their pawn leaves the
            track, and their cards leave the game. The rest hold the market and clean up as usual, then play
            another round. After it, whatever the scores, compare the players still in: either there is a
            winner, or you do all this again. Count these rounds with the tie-break marker.
        summary:
          ru: >-
            Ничья? Худшие{% if ending.damage_limit %} и достигшие предела{% endif %} выбывают, если они не
            лидеры. Остальные играют ещё раунд.
          en: >-
            A tie? Leaders stay in; the worst{% if ending.damage_limit %} and any at the limit{% endif %}
            drop out. Play another round.
      - title: {ru: Если ничья осталась, en: Still tied}
        text:
          ru: >-
            {% if ending.tie_break_rounds %}Дополнительных раундов бывает не больше {{ ending.tie_break_rounds }}.
            Если не помог и последний, побеждает{% else %}Побеждает{% endif %} лидер, у которого меньше
            ранений. Если и их поровну, такие лидеры делят победу.
          en: >-
            {% if ending.tie_break_rounds %}Play at most {{ ending.tie_break_rounds | plural("tie-break round", "tie-break rounds") }}.
            After the last, the{% else %}The{% endif %} leader with the fewest wounds wins. Leaders who are
            level even then share the win.
        summary:
          ru: >-
            Дополнительных раундов не больше {{ ending.tie_break_rounds }}, затем побеждает лидер с меньшим
            числом ранений.
          en: After at most {{ ending.tie_break_rounds }} of those, the leader with the fewest wounds wins.

  - id: cards
    title: {ru: Все карты, en: Every card}
    rules:
      - text:
          ru: Под названием карты указано, что она даёт и сколько таких карт в стартовой руке и на рынке.
          en: Under each name is the kind of card, and how many there are in a starting hand and in the market.
        figure: cards

  - id: details
    title: {ru: Тонкости, en: The finer points}
    rules:
      - id: guard
        about: guard
        text:
          ru: Выстрел, от которого вы закрылись, всё равно останавливается на вашей клетке и дальше не летит.
          en: A shot that you block still stops at your cell, and flies no further.
      - id: jump
        about: jump
        text:
          ru: >-
            Сам прыжок чужая стойка не разворачивает, но край поля действует как при ходьбе. Если прыгающего
            толкнули, он идёт пешком, и тогда развернуть его можно.
          en: >-
            No stance turns the jump itself, though the end of the track works as it does for a walk. A
            jumper who is pushed is walking, and so can be turned.
      - id: dodge
        about: dodge
        title: {ru: Выстрел мимо, en: A shot that flies past}
        text:
          ru: Если выстрел пролетает мимо вас, для него вас просто нет. Он достаётся следующим врагам на пути.
          en: When a shot flies past you, it is as if you were not there. It hits the next enemies in its way.
      - id: redirect
        about: redirect
        text:
          ru: >-
            Идущий враг разворачивается всякий раз, когда входит на вашу клетку, — хоть несколько раз за
            движение. Он может закончить на ней путь, а если начал на ней, то свободно уходит. Несколько таких
            стоек на общей клетке разворачивают его так же, как одна.
          en: >-
            A walking enemy turns round whenever they enter your cell, even several times in the same walk.
            They may end their walk there, and they leave freely if they began there. Several such stances on
            the same cell turn them only once.
      - id: reflect
        about: reflect
        text:
          ru: Отражённый выстрел дальше вашей клетки не летит. От атак, не названных на карте, стойка не спасает.
          en: A reflected shot goes no further than your cell. Attacks that the card does not name hit you as usual.
      - id: invisible
        about: invisible
        text:
          ru: >-
            Враги не идут в вашу сторону, не телепортируются и не притягиваются к вам, не могут вас толкнуть
            или притянуть. Их карты выбирают цель так, будто вашей фишки нет на поле.
          en: >-
            Enemies do not head for you, teleport or grapple to you, push you or pull you. Their cards pick a
            target as if your pawn were not on the track.
      - id: push
        about: push
        text:
          ru: >-
            Вы толкаете всех ближайших врагов с выбранной стороны, на любом расстоянии. Они идут вместе и
            друг друга не разворачивают. Защита от толчка не спасает.
          en: >-
            You push all the nearest enemies on the chosen side, at any distance. They walk together, and do
            not turn one another. A guard is no help against a push.
      - id: teleport
        about: teleport
        text:
          ru: >-
            Если ближайшие враги стоят по обе стороны от вас, выберите клетку ближе к центру, а если вы сами
            в центре — останьтесь. Оставайтесь и тогда, когда враг уже на вашей клетке или никого не видно.
          en: >-
            With nearest enemies on both sides of you, take the cell nearer the centre; if you are on the
            centre yourself, stay. Stay too if an enemy already shares your cell, or none can be seen.
      - id: grenade
        about: grenade
        text:
          ru: Летит над головами и поражает только клетку, на которую упала. За краем поля она никого не задевает.
          en: It flies over everyone’s head and hits only the cell where it lands. Off the track, it hits nothing.

  - id: traits
    title: {ru: Особенности, en: Traits}
    rules:
      - when: {setup.deal_traits: no}
        text:
          ru: В этой версии правил особенности не раздают. Отложите их карты; здесь они приведены для справки.
          en: These rules do not use traits. Put their cards aside; they are listed here for reference only.
        figure: traits
      - when: {setup.deal_traits: yes}
        text:
          ru: Ваша особенность лежит открыто и действует всю игру. Если она спорит с картой, права особенность.
          en: Your trait lies face up and works all game long. Where it disagrees with a card, the trait wins.
        figure: traits
      - id: health
        when: {setup.deal_traits: yes}
        about: health
        text:
          ru: >-
            Счёт может быть и меньше нуля. По нему проверяют конец игры и выбирают победителя, а вот очередь
            на рынок зависит от самого урона.
          en: >-
            A score can be below zero. It decides the end of the game and the winner, but draft order goes by
            the damage itself.
      - id: further
        when: {setup.deal_traits: yes}
        about: further
        text:
          ru: >-
            Движение здесь — карта, которая велит вам пройти сколько-то клеток; толчки, прыжки и перемещения
            считаются отдельно. Карта тратит прибавку, даже если фишка никуда не сдвинулась. В новом раунде
            прибавка возвращается.
          en: >-
            A move here is a card that has you walk; pushes, jumps and going to a cell are counted apart. A
            card uses the bonus up even if your pawn goes nowhere. The bonus comes back each round.
      - id: harder
        when: {setup.deal_traits: yes}
        about: [extra_harm, replace_harm, strike_back]
        text:
          ru: >-
            Особенность работает с любой картой, где есть такая атака или защита, в том числе составной.
            Её ответный вред заменяет тот, что указан на карте, а не прибавляется к нему.
          en: >-
            The trait works with any card that has such an attack or guard, combined cards included. Harm
            that it sends back replaces any that the card sends back; they do not add up.


# ── Примеры · Worked examples ────────────────────────────────────────────────────────────────────
# Их разыгрывает движок, а книга правил рисует, что получилось. · The engine plays them; the rulebook draws them.
# rule:     под каким правилом печатать · the rule to print it under
# set:      печатать только при этих спорных правилах · print it only under these rulings
# program:  карты по шагам; left — к луне, right — к солнцу · cards by step; left is the moon, right the sun
# expect:   что должно выйти, по местам; это проверяет `playkit check` · the result by seat, for `playkit check`

examples:
  - name: {ru: Раунд от начала до конца, en: A round from start to finish}
    rule: reading
    players:
      - {cell: -2, program: [move right, defence, jump left]}
      - {cell: 2, program: [ranged, move left, melee]}
    expect: {cells: [-1, 0], damage: [0, 0], wounds: [1, 0]}

  # Порядок внутри шага · The order within a step
  - name: {ru: Движение опережает атаку, en: Movement comes before attack}
    rule: order
    set: {resolution: priority}
    players:
      - {cell: -1, program: [grenade right]}
      - {cell: 1, program: [move right]}
    expect: {cells: [-1, 3], damage: [0, 0]}

  - name: {ru: "Кто ходит позже, застаёт новую расстановку", en: A later mover finds the pawns already moved}
    rule: order
    set: {resolution: priority}
    players:
      - {cell: -2, program: [move right]}
      - {cell: 3, program: [grapple left]}
    expect: {cells: [0, 0]}

  - name: {ru: Врага уже нет на месте, en: The enemy has already left}
    rule: shifts
    set: {resolution: simultaneous}
    players:
      - {cell: -2, program: [move right]}
      - {cell: 3, program: [grapple left]}
    expect: {cells: [0, -2]}

  - name: {ru: Толчок в спину, en: A push from behind}
    note: {ru: "Сумма сдвигов уводит за край, и фишка встаёт на крайнюю клетку.", en: "The sum leads off the track, so the pawn stands on the end cell."}
    rule: shifts
    set: {resolution: simultaneous}
    players:
      - {cell: -1, program: [push right]}
      - {cell: 1, program: [move right]}
    expect: {cells: [-1, 4]}

  - name: {ru: Не успел уйти, en: Too late to run}
    rule: order
    set: {resolution: turn_order}
    players:
      - {cell: -1, program: [grenade right]}
      - {cell: 1, program: [move right]}
    expect: {cells: [-1, 3], damage: [0, 1]}

  - name: {ru: Стойка держится до следующей карты, en: A stance lasts until the next card}
    note: {ru: "К первому выстрелу защита опоздала, зато встретила следующий.", en: "The guard is too late for the first shot, but still up for the next."}
    rule: order
    set: {resolution: turn_order}
    players:
      - {cell: -2, program: [ranged, ranged]}
      - {cell: 1, program: [defence, move right]}
    expect: {damage: [0, 0], wounds: [0, 1]}

  - name: {ru: В упор не выстрелишь, en: Too close to shoot}
    rule: sides
    players:
      - {cell: -2, program: [hook right]}
      - {cell: 2, program: [ranged]}
    expect: {cells: [-2, -2], wounds: [0, 0]}

  # Движение · Movement
  - name: {ru: Остановка на краю, en: Stopped by the end}
    rule: edge
    set: {track_end: stop}
    players:
      - {cell: 3, program: [move right]}
    expect: {cells: [4]}

  - name: {ru: Отскок от края, en: Bouncing off the end}
    rule: edge
    set: {track_end: bounce}
    players:
      - {cell: 4, program: [move right]}
    expect: {cells: [2]}

  - name: {ru: Ближайших несколько, en: No single nearest enemy}
    note: {ru: "Враги одинаково близко, поэтому фишка идёт к центру и дальше.", en: "The enemies are equally near, so the pawn heads for the centre, and on past it."}
    rule: homing
    players:
      - {cell: 1, program: [dash]}
      - {cell: 3, program: [defence]}
      - {cell: 3, program: [defence]}
    expect: {cells: [-2, 3, 3]}

  # Урон, рынок и конец игры · Harm, the market and the end
  - name: {ru: Ранения превращаются в урон, en: Wounds turn into damage}
    rule: wounds
    set: {wounds_per_damage: 2}
    players:
      - {cell: -2, program: [ranged]}
      - {cell: 1, wounds: 1, program: [redirect]}
    expect: {damage: [0, 1], wounds: [0, 0]}

  - name: {ru: Ранения превращаются в урон, en: Wounds turn into damage}
    rule: wounds
    set: {wounds_per_damage: 3}
    players:
      - {cell: -2, program: [ranged]}
      - {cell: 1, wounds: 2, program: [redirect]}
    expect: {damage: [0, 1], wounds: [0, 0]}

  - name: {ru: Каждый отвечает за себя, en: Each sends its own harm back}
    rule: sent_back
    set: {wounds_per_damage: 2}
    players:
      - {cell: -2, program: [reflection]}
      - {cell: 3, program: [reflection]}
      - {cell: 1, program: [ranged]}
    expect: {damage: [0, 0, 1], wounds: [0, 0, 0]}

  - name: {ru: Каждый отвечает за себя, en: Each sends its own harm back}
    rule: sent_back
    set: {wounds_per_damage: 3}
    players:
      - {cell: -2, program: [reflection]}
      - {cell: 3, program: [reflection]}
      - {cell: 1, program: [ranged]}
    expect: {damage: [0, 0, 0], wounds: [0, 0, 2]}

  - name: {ru: Кто за кем, en: Who picks when}
    note: {ru: "Свежий урон важнее старого, а при равенстве решает близость к центру.", en: "Fresh damage beats old damage. Between equals, the centre decides."}
    rule: draft_tie
    players:
      - {cell: -4, damage: 2, program: [defence]}
      - {cell: -1, program: [grenade right]}
      - {cell: 1, program: [redirect]}
      - {cell: 3, program: [defence]}
    expect: {damage: [2, 0, 1, 0], draft: [3, 1, 2, 4]}

  - name: {ru: Всё поровну, en: Level in everything}
    rule: draft_tie
    set: {draft_tie: turn_order}
    players:
      - {cell: -2, program: [defence]}
      - {cell: 2, program: [defence]}
    expect: {draft: [1, 2]}

  - name: {ru: Всё поровну, en: Level in everything}
    rule: draft_tie
    set: {draft_tie: reverse_turn_order}
    players:
      - {cell: -2, program: [defence]}
      - {cell: 2, program: [defence]}
    expect: {draft: [2, 1]}

  - name: {ru: Ничья у лидеров, en: The leaders are tied}
    rule: tie_break
    set: {ending: damage_3}
    players:
      - {cell: -2, damage: 1, program: [grenade right]}
      - {cell: 0, damage: 2, program: [redirect]}
      - {cell: 3, damage: 1, program: [defence]}
    expect: {status: tie_break, out: [2]}

  - name: {ru: Ничья у лидеров, en: The leaders are tied}
    rule: tie_break
    set: {ending: damage_5}
    players:
      - {cell: -2, damage: 2, program: [grenade right]}
      - {cell: 0, damage: 4, program: [redirect]}
      - {cell: 3, damage: 2, program: [defence]}
    expect: {status: tie_break, out: [2]}

  - name: {ru: Ничья у лидеров, en: The leaders are tied}
    rule: tie_break
    set: {ending: three_rounds}
    round: 3
    players:
      - {cell: -2, damage: 1, program: [grenade right]}
      - {cell: 0, damage: 1, program: [redirect]}
      - {cell: 3, damage: 1, program: [defence]}
    expect: {status: tie_break, out: [2]}

  # Тонкости · The finer points
  - name: {ru: "Прикрыл дальнего, но не соседа", en: "Cover for those behind, not beside"}
    rule: guard
    players:
      - {cell: 0, program: [defence]}
      - {cell: -3, program: [ranged]}
      - {cell: 0, program: [redirect]}
      - {cell: 3, program: [redirect]}
    expect: {wounds: [0, 0, 1, 0]}

  - name: {ru: Удар из-за щита, en: Striking from behind a shield}
    rule: guard
    set: {harm_conflict: cards}
    players:
      - {cell: 1, program: [melee_defence]}
      - {cell: 1, program: [melee]}
    expect: {damage: [0, 1], wounds: [0, 0]}

  - name: {ru: Удар из-за щита, en: Striking from behind a shield}
    rule: guard
    set: {harm_conflict: literal}
    players:
      - {cell: 1, program: [melee_defence]}
      - {cell: 1, program: [melee]}
    expect: {damage: [0, 1], wounds: [0, 0]}

  - name: {ru: Защита ранит в ответ, en: A guard wounds the attacker}
    rule: guard
    set: {harm_conflict: traits}
    players:
      - {cell: 1, program: [defence]}
      - {cell: 1, program: [melee]}
    expect: {damage: [0, 0], wounds: [0, 1]}

  - name: {ru: Прыгающего толкнули — и развернули, en: "A jumper is pushed, and turned back"}
    note:
      ru: Толчок доводит фишку до стойки, и она возвращается туда, где была.
      en: The push takes the pawn as far as the stance, and it comes back to where it was.
    rule: jump
    players:
      - {cell: 2, program: [redirect]}
      - {cell: -3, program: [push right]}
      - {cell: 1, program: [jump left]}
    expect: {cells: [2, -3, 0]}

  - name: {ru: Досталось стоящему сзади, en: The shot finds someone behind}
    rule: dodge
    players:
      - {cell: -1, program: [jump right]}
      - {cell: -3, program: [ranged]}
      - {cell: 3, program: [redirect]}
    expect: {cells: [0, -3, 3], wounds: [0, 0, 1]}

  - name: {ru: "Пройти нельзя, остановиться можно", en: "You may stop there, but not pass"}
    rule: redirect
    players:
      - {cell: 0, program: [redirect]}
      - {cell: -2, program: [dash]}
      - {cell: 2, program: [move left]}
    expect: {cells: [0, -1, 0]}

  - name: {ru: Выстрел возвращается, en: The shot comes back}
    rule: reflect
    players:
      - {cell: 1, program: [reflection]}
      - {cell: -2, program: [ranged]}
    expect: {wounds: [0, 1]}

  - name: {ru: Невидимку не притянуть, en: Nothing there to pull}
    rule: invisible
    players:
      - {cell: 0, program: [invisibility]}
      - {cell: -2, program: [hook right]}
      - {cell: 3, program: [defence]}
    expect: {cells: [0, -2, -2]}

  - name: {ru: От взрыва не спрячешься, en: No hiding from a blast}
    rule: invisible
    players:
      - {cell: 0, program: [invisibility]}
      - {cell: -3, program: [ranged]}
      - {cell: 2, program: [grenade left]}
    expect: {damage: [1, 0, 0], wounds: [0, 0, 1]}

  - name: {ru: Толкают всех разом, en: Pushed together}
    rule: push
    players:
      - {cell: 0, program: [redirect]}
      - {cell: 0, program: [defence]}
      - {cell: -3, program: [push right]}
    expect: {cells: [2, 2, -3]}

  - name: {ru: Толкать некого, en: Nobody to push}
    rule: push
    players:
      - {cell: 2, program: [invisibility]}
      - {cell: -1, program: [push right]}
    expect: {cells: [2, 0]}

  - name: {ru: Враги с обеих сторон, en: Enemies on both sides}
    rule: teleport
    players:
      - {cell: 1, program: [enemy_teleport]}
      - {cell: -1, program: [defence]}
      - {cell: 3, program: [defence]}
    expect: {cells: [-1, -1, 3]}

  - name: {ru: Гранату не заслонить и не отразить, en: Neither blocked on the way nor reflected}
    rule: grenade
    players:
      - {cell: 1, program: [reflection]}
      - {cell: 0, program: [defence]}
      - {cell: -1, program: [grenade right]}
    expect: {damage: [1, 0, 0]}

  # Особенности · Traits
  - name: {ru: "Урон на пределе, а счёт ещё нет", en: "The damage is at the limit, but the score is not"}
    rule: health
    set: {traits: dealt, ending: damage_3}
    players:
      - {cell: -1, program: [grenade right]}
      - {cell: 1, damage: 2, trait: tough, program: [redirect]}
    expect: {damage: [0, 3], status: continue}

  - name: {ru: Прибавка только к первой карте, en: Only the first card goes further}
    rule: further
    set: {traits: dealt}
    players:
      - {cell: -4, trait: runner, program: [move right, move right]}
    expect: {cells: [1]}

  - name: {ru: Прыжок не развернуть, en: A jump is never turned}
    rule: further
    set: {traits: dealt}
    players:
      - {cell: 0, program: [redirect]}
      - {cell: -1, trait: jumper, program: [jump right]}
    expect: {cells: [0, 1]}

  - name: {ru: Тяжёлая рука, en: A heavy hand}
    rule: harder
    set: {traits: dealt, harm_conflict: cards}
    players:
      - {cell: 0, trait: brawler, program: [melee_defence]}
      - {cell: 0, program: [redirect]}
    expect: {damage: [0, 1], wounds: [0, 1]}

  - name: {ru: Ответный удар, en: A riposte}
    rule: harder
    set: {traits: dealt}
    players:
      - {cell: 0, trait: duelist, program: [defence]}
      - {cell: 0, program: [melee]}
    expect: {damage: [0, 1], wounds: [0, 0]}
