# A small game, written as untidily as a person writes: the editor must keep all of this.
format: 1

game: {title: {en: Duel, ru: Дуэль}, version: "1", languages: [en, ru]}
track: {cells: 7}
setup:
  start_cells: {2: [-1, 1], 3: [-2, 0, 2], 5: [-2, -1, 0, 1, 2]}
round: {program: 2}
harm: {wounds_per_damage: 2}
market: {spare_cards: 1}
ending: {last_round: 2, tie_break_rounds: 1}

cards:
  step:     # шаг · a step
    name: {en: "Step ×{{ cells }}",   ru: 'Шаг ×{{ cells }}'}
    copies: {standard: 2, market: 3}
    effects:
      - walk: { cells: 2 }    # was 1


  stab:
    copies:
        standard: 1
        market: 3   # too many?
    name:
        ru: Укол
        en: Stab
    effects: [melee: {damage: 1}]

  shot:
    name: {en: Shot, ru: Выстрел}
    copies: {standard: 1, market: 3}
    effects:
      - ranged: {wounds: 1}

  parry:
    name: {en: Parry, ru: Блок}
    copies: {standard: 1, market: 3}
    effects:
      - guard: {against: [melee, ranged]}

rulings:
  edge:
    question: {en: What happens at the edge? Nobody knows., ru: Что происходит на краю? Никто не знает.}
    default: stop
    options:
      stop:
        text: {en: The pawn stops., ru: Фишка встаёт.}
      bounce:
        text: {en: The pawn turns back., ru: Фишка идёт назад.}
        changes: {track.at_end: bounce}
  aim:
    question: {en: How hard is a shot?, ru: Силён ли выстрел?}
    default: weak
    options:
      weak:
        text: {en: It grazes., ru: Царапает.}
      strong:
        text: {en: It pierces., ru: Пробивает.}
        changes: {cards.shot.effects.ranged.wounds: 3}
