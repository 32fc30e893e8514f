# Causeway · «Коса» · Der Damm
#
# Smugglers meet on a strip of stones, and the tide is coming in.
# The whole game is this file, with playkit's own phrases in German in languages/de.yaml.
# Change anything, then run `playkit check` and `playkit build`.

format: 1

game:
  title: {ru: Коса, en: Causeway, de: Der Damm}
  tagline:
    ru: Тропа узка, а вода всё ближе
    en: The path is narrow, and the tide is coming in
    de: Der Weg ist schmal, und die Flut kommt
  version: "0.1"
  languages: [ru, en, de]


# ── The table ────────────────────────────────────────────────────────────────────────────────────

track:
  cells: 11                 # from -5 at the moon's end to 5 at the sun's
  at_end: stop

setup:
  start_cells:              # number of players: cells by seat
    2: [-3, 3]
    3: [-4, 0, 4]
    4: [-4, -1, 1, 4]
  deal_traits: yes          # so there must be a trait for each seat

round:
  program: 3
  resolution: priority      # stances, then movements, then attacks

harm:
  wounds_per_damage: 2

market:
  spare_cards: 1
  last_tie: turn_order

ending:
  damage_limit: 4           # the ruling `tide`, below, adds a last round
  tie_break_rounds: 0       # the water waits for no one


# ── Cards ────────────────────────────────────────────────────────────────────────────────────────
# A card needs no text: playkit words it from the effects, in every language.

cards:
  # The starting hand: one plain effect each.
  stride:
    name: {ru: Перебежка, en: Stride, de: Marsch}
    icon: footprints
    copies: {standard: 2}
    effects:
      - walk: {cells: 2}

  wade:
    name: {ru: Брод, en: Wade, de: Waten}
    icon: waves-horizontal
    copies: {standard: 1, market: 2}
    effects:
      - walk: {cells: 1}

  oar:
    name: {ru: Весло, en: Oar, de: Ruder}
    icon: sword
    copies: {standard: 1, market: 2}
    effects:
      - melee: {damage: 1}

  sling:
    name: {ru: Праща, en: Sling, de: Schleuder}
    icon: target
    copies: {standard: 1, market: 2}
    effects:
      - ranged: {wounds: 1, sides: aimed}

  barrel:
    name: {ru: Бочка, en: Barrel, de: Fass}
    icon: barrel
    copies: {standard: 1, market: 2}
    effects:
      - guard

  # The market's prizes: two effects in one step.
  boathook:                 # attacks come after movements, so whoever is pulled in is also hit
    name: {ru: Багор, en: Boathook, de: Bootshaken}
    icon: fishing-hook
    copies: {market: 3}
    effects:
      - hook
      - melee: {wounds: 1}

  fog:                      # a retreat that needs no aim
    name: {ru: Туман, en: Fog, de: Nebel}
    icon: cloud-fog
    copies: {market: 3}
    effects:
      - dodge: {against: [ranged]}
      - walk: {cells: 1, direction: away_from_enemy}

  vault:                    # in our own words, which `playkit check` compares with the effects
    name: {ru: Прыжок с шестом, en: Pole Vault, de: Stabsprung}
    icon: redo
    copies: {market: 3}
    effects:
      - jump: {cells: 3}
      - melee: {damage: 1}
    text:                   # {{ cells }} and {{ damage }} come from the effects; after | is the noun to count
      ru: Перемахните на {{ cells | cells }} в любую сторону. Каждый враг на клетке приземления получает {{ damage | damage }}.
      en: Vault {{ cells | cells }} in either direction. Each enemy where you land takes {{ damage | damage }}.
      de: Spring {{ cells | cells }} nach links oder rechts. Jeder Gegner auf deinem Zielfeld erleidet {{ damage | damage }}.


# ── Traits ───────────────────────────────────────────────────────────────────────────────────────
# A modifier knows effects, not cards: Docker strengthens Oar, Boathook and Pole Vault alike.

traits:
  fowler:
    name: {ru: Птицелов, en: Fowler, de: Vogeljäger}
    icon: bird
    modifiers:
      - extra_harm: {attack: ranged, wounds: 1}

  docker:
    name: {ru: Грузчик, en: Docker, de: Schauermann}
    icon: biceps-flexed
    modifiers:
      - extra_harm: {attack: melee, wounds: 1}

  cooper:
    name: {ru: Бондарь, en: Cooper, de: Böttcher}
    icon: hammer
    modifiers:
      - strike_back: {damage: 1}

  old_salt:
    name: {ru: Морской волк, en: Old Salt, de: Seebär}
    icon: ship-wheel
    modifiers:
      - health: {extra: 1}


# ── An open question ─────────────────────────────────────────────────────────────────────────────
# Print the other answer:  playkit build --set tide=never
# Let bots play both:      playkit compare --ruling tide

rulings:
  tide:
    question: {ru: "Прерывает ли игру прилив?", en: "Does the tide cut the game short?", de: "Beendet die Flut das Spiel?"}
    default: rising
    options:
      rising:
        text:
          ru: Да, после раунда {{ ending.last_round }}.
          en: Yes, after round {{ ending.last_round }}.
          de: Ja, nach Runde {{ ending.last_round }}.
        changes: {ending.last_round: 6}
      never:
        text:
          ru: Нет, всё решает урон.
          en: No, only damage ends it.
          de: Nein, nur Schaden beendet es.


# ── The rulebook ─────────────────────────────────────────────────────────────────────────────────
# Numbers come from the mechanics above, so the rules cannot fall behind them.
# playkit adds the lists of components, cards and traits, and gathers each `summary` on the last page.

rulebook:
  - id: setup
    title: {ru: Перед игрой, en: Before you start, de: Vor dem Spiel}
    rules:
      - title: {ru: Цель, en: Your goal, de: Dein Ziel}
        text:
          ru: Вы — контрабандисты на узкой косе, и каждый здесь враг каждому. Получите меньше урона, чем остальные.
          en: You are smugglers on a narrow causeway, and everyone else is your enemy. Take less damage than they do.
          de: Ihr seid Schmuggler auf einem schmalen Damm, jeder gegen jeden. Erleide weniger Schaden als die anderen.
      - title: {ru: Места, en: Seats, de: Plätze}
        text:
          ru: >-
            Рассчитайтесь по часовой стрелке. Возьмите фишку, планшет и карты со своим номером и положите перед собой
            случайную особенность. Поставьте фишки на стартовые клетки. Жетон первого игрока отдайте по жребию.
          en: >-
            Number yourselves clockwise. Take the pawn, mat and cards with your number, and a random trait, face up.
            Put the pawns on their start cells. Draw lots for the first-player marker.
          de: >-
            Zählt im Uhrzeigersinn durch. Nimm Figur, Tableau und Karten mit deiner Nummer und lege eine zufällige
            Eigenschaft offen vor dich. Stellt die Figuren auf ihre Startfelder. Lost den Startspieler aus.
        figure: start_cells
      - id: row
        title: {ru: Ряд рынка, en: The market row, de: Die Auslage}
        text:
          ru: Перетасуйте карты рынка и откройте ряд — по карте на игрока и ещё {{ market.spare_cards }}.
          en: Shuffle the market cards and turn up a row, with a card for each player and {{ market.spare_cards }} more.
          de: Mischt die Marktkarten und deckt eine Auslage auf, eine Karte pro Spieler und {{ market.spare_cards }} dazu.

  - id: round
    title: {ru: Раунд, en: A round, de: Eine Runde}
    rules:
      - title: {ru: Программа, en: Program, de: Planen}
        text:
          ru: >-
            Все разом выкладывают в ряд {{ round.program | first | cards }} рубашкой вверх. Если карте нужно
            направление, положите её к полю краем с луной или с солнцем.
          en: >-
            Everyone lays {{ round.program | first | cards }} face down, in order. If a card needs a direction,
            point its moon edge or its sun edge at the track.
          de: >-
            Alle legen {{ round.program | first | cards }} verdeckt in eine Reihe. Braucht eine Karte eine Richtung,
            zeigt ihre Mondkante oder ihre Sonnenkante zur Strecke.
        figure: aiming
        summary:
          ru: Выложите {{ round.program | first | cards }} рубашкой вверх.
          en: Lay {{ round.program | first | cards }} face down.
          de: Leg {{ round.program | first | cards }} verdeckt aus.
      - id: step
        title: {ru: Шаги, en: Steps, de: Schritte}
        text:
          ru: |-
            Откройте программы и разыграйте их шаг за шагом, по карте от каждого. На каждом шаге:
            - начинаются стойки, и действуют они до конца шага;
            - проходят движения, по часовой стрелке от первого игрока;
            - разом срабатывают все атаки.
          en: |-
            Reveal the programs and play them step by step, a card from each player. In each step:
            - stances begin, and last until the step ends;
            - movements happen, clockwise from the first player;
            - all attacks land at once.
          de: |-
            Deckt die Programme auf und führt sie Schritt für Schritt aus, von jedem eine Karte. In jedem Schritt:
            - beginnen die Haltungen, die bis zum Ende des Schritts gelten;
            - folgen die Bewegungen, vom Startspieler aus im Uhrzeigersinn;
            - treffen alle Angriffe zugleich.
        summary:
          ru: Стойки → движения по очереди → атаки.
          en: Stances → movements in turn → attacks.
          de: Haltungen → Bewegungen reihum → Angriffe.
      - id: track
        title: {ru: На косе, en: On the causeway, de: Auf dem Damm}
        text:
          ru: >-
            Фишки проходят друг мимо друга, делят клетки и останавливаются на краю поля. Враг на вашей клетке не
            находится ни слева, ни справа. Выстрел летит на любое расстояние, до ближайших врагов, которые не увернулись.
          en: >-
            Pawns pass each other, share cells, and stop at the end of the track. An enemy on your cell is on
            neither side of you. A shot flies any distance, to the nearest enemies who do not dodge it.
          de: >-
            Figuren gehen aneinander vorbei, teilen sich Felder und halten am Ende der Strecke an. Ein Gegner auf deinem
            Feld steht auf keiner Seite von dir. Ein Schuss fliegt beliebig weit, bis zu den nächsten Gegnern, die nicht ausweichen.
      - id: wounds
        title: {ru: Ранения, en: Wounds, de: Wunden}
        text: &wounds       # named here, so that the summary can repeat it
          ru: Набрав {{ harm.wounds_per_damage | wounds }}, сразу обменяйте их на {{ 1 | damage }}.
          en: As soon as you hold {{ harm.wounds_per_damage | wounds }}, swap them for {{ 1 | damage }}.
          de: Sobald du {{ harm.wounds_per_damage | wounds }} hast, tausche sie gegen {{ 1 | damage }}.
        summary: *wounds
      - title: {ru: Рынок, en: Market, de: Markt}
        text:
          ru: >-
            Если игра не кончилась (глава {{ rule("end") }}), каждый берёт карту из ряда. Сначала выбирают получившие урон
            в этом раунде; дальше решает, у кого больше урона, у кого больше ранений, кто ближе к центру и кто раньше
            ходит. Если в этом раунде вы не получили урона, сбросьте карту, которую не играли.
          en: >-
            Unless the game is over (chapter {{ rule("end") }}), each player takes a card from the row. Those damaged this
            round pick first; then go by more damage, more wounds, nearer the centre, and earlier in turn. If you took
            no damage this round, discard a card that you did not play.
          de: >-
            Ist das Spiel nicht vorbei (Kapitel {{ rule("end") }}), nimmt jeder eine Karte aus der Auslage. Zuerst wählt, wer
            in dieser Runde Schaden erlitten hat; danach entscheidet, wer mehr Schaden hat, mehr Wunden hat, näher an der
            Mitte steht und früher am Zug ist. Hast du in dieser Runde keinen Schaden erlitten, wirf eine ungespielte Karte ab.
        summary:
          ru: Возьмите карту. Не получили урона — сбросьте карту.
          en: Take a card. If you were not damaged, discard a card.
          de: Nimm eine Karte. Ohne neuen Schaden wirf eine Karte ab.
      - title: {ru: Уборка, en: Clean up, de: Aufräumen}
        text:
          ru: >-
            Верните сыгранные карты в руку и пополните ряд (правило {{ rule("row") }}); если колода кончилась,
            перетасуйте сброс. Передайте жетон первого игрока по часовой стрелке.
          en: >-
            Take your played cards back and refill the row (rule {{ rule("row") }}), shuffling the discards if the deck
            runs out. Pass the first-player marker clockwise.
          de: >-
            Nimm deine gespielten Karten zurück. Füllt die Auslage auf (Regel {{ rule("row") }}); ist der Stapel leer,
            mischt die Ablage. Gebt den Startspielermarker im Uhrzeigersinn weiter.

  - id: end
    title: {ru: Конец игры, en: The end, de: Spielende}
    rules:
      - title: {ru: Счёт, en: Score, de: Punktestand}
        text: &limit
          ru: Ваш счёт — это ваш урон. Игра кончается после раунда, в котором чей-то счёт дошёл до {{ ending.damage_limit }}.
          en: Your score is your damage. The game ends after a round in which any score reaches {{ ending.damage_limit }}.
          de: Dein Punktestand ist dein Schaden. Das Spiel endet nach der Runde, in der jemand {{ ending.damage_limit }} erreicht.
        summary: *limit
      - when: {ending.last_round: yes}      # printed only while the tide is rising
        title: {ru: Прилив, en: The tide, de: Die Flut}
        text: &tide
          ru: После раунда {{ ending.last_round }} косу заливает, и игра кончается при любом счёте.
          en: After round {{ ending.last_round }} the causeway floods, and the game ends whatever the scores.
          de: Nach Runde {{ ending.last_round }} wird der Damm überflutet, und das Spiel endet in jedem Fall.
        summary: *tide
      - title: {ru: Победа, en: Winning, de: Sieg}
        text: &winning
          ru: Побеждает меньший счёт, при равенстве — меньшее число ранений. Если равны и они, победа общая.
          en: The lowest score wins; on a tie, the fewest wounds. Players who are still level share the win.
          de: Der niedrigste Punktestand gewinnt, bei Gleichstand die wenigsten Wunden. Sonst wird der Sieg geteilt.
        summary: *winning


# ── Worked examples ──────────────────────────────────────────────────────────────────────────────
# The engine plays each one and draws it under its `rule`. `playkit check` tests the `expect`.

examples:
  - name: {ru: Прыжок на опережение, en: Landing where they will be, de: "Landen, wo der Gegner sein wird"}
    rule: step
    players:
      - {cell: -2, program: [vault sun]}
      - {cell: 3, program: [stride moon]}
    expect: {cells: [1, 1], damage: [0, 1]}

  - name: {ru: Выстрел сквозь туман, en: A shot through the fog, de: Ein Schuss durch den Nebel}
    rule: track
    players:
      - {cell: -4, program: [sling sun]}
      - {cell: -2, program: [fog]}
      - {cell: 5, program: [wade moon]}
    expect: {cells: [-4, -1, 4], wounds: [0, 0, 1]}

  - name: {ru: Подстрелить и подтянуть, en: "Shoot, then reel in", de: "Erst schießen, dann heranziehen"}
    rule: wounds
    players:
      - {cell: -3, program: [sling sun, boathook sun]}
      - {cell: 3, program: [wade sun, sling moon]}
    expect: {cells: [-3, -3], damage: [0, 1], wounds: [0, 0]}


# ── Words for the check ──────────────────────────────────────────────────────────────────────────
# `playkit check` knows Russian and English. Teach it the rest: a word or phrase, then its meaning in English.
# Each German form needs its own entry. An empty meaning says that the word tells no rule.

vocabulary:
  ru:
    перемахнуть: прыгнуть
  de:
    # Who
    du: you
    dich: you
    dir: you
    dein: your
    deine: your
    deinem: your
    gegner: enemy
    angreifer: attacker
    jeder: each
    jedem: each
    nächsten: nearest
    # Where
    feld: cell
    felder: cells
    zielfeld: cell
    auf: on
    auf dein feld: to your cell
    in: in
    nach: to
    zur: towards the
    weg vom: away from the
    gewählte: chosen
    gewählten: chosen
    richtung: direction
    seite: side
    links: left
    rechts: right
    mitte: centre
    # What happens
    geh: walk
    spring: jump
    zieh: pull
    steht: stands
    füge: deal
    zu: ""
    verursacht: deals
    erleidet: takes
    verfehlen: miss
    stoppt: stops
    schaden dir nicht: do you no harm
    angriffe: attacks
    nahangriff: melee attack
    fernangriff: ranged attack
    fernangriffe: ranged attacks
    abwehr: defence
    schaden: damage
    wunde: wound
    leben: health
    punktestand: score
    # Small words
    der: the
    die: the
    ein: a
    einen: a
    ist: is
    hast: have
    oder: or
    dann: then
    wenn: if
    bei gleichstand: on a tie
    mehr: more
    minus: minus
    zusätzlich: also
