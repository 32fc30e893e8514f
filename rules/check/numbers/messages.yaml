number-disagrees:
  en: "“{sentence}” This gives {what} as {said}, but {actual}. Correct the number, or put a placeholder in its place."
  ru: "«{sentence}» Здесь {what} — {said}, а {actual}. Исправьте число или замените его подстановкой."
name-disagrees:
  en: "The name “{name}” says {said}, but {actual}. Correct the name, or use a placeholder such as `{{{{ cells }}}}`."
  ru: "В названии «{name}» стоит {said}, а {actual}. Исправьте название или поставьте подстановку, например `{{{{ cells }}}}`."

value-none: {en: "the game has no such number", ru: "в игре такого числа нет вовсе"}
value-one: {en: "in the game it is {value}", ru: "в игре — {value}"}
value-either: {en: "in the game it is {others} or {last}", ru: "в игре — {others} или {last}"}

quantity-track-cells: {en: the length of the track, ru: длина поля}
quantity-track-end: {en: the number of cells on each half, ru: число клеток на половине поля}
quantity-fewest-players: {en: the fewest players, ru: наименьшее число игроков}
quantity-most-players: {en: the most players, ru: наибольшее число игроков}
quantity-start-cell: {en: a start cell, ru: стартовая клетка}
quantity-program: {en: the length of a program, ru: длина программы}
quantity-hand: {en: the size of a starting hand, ru: число карт в стартовой руке}
quantity-standard-cards: {en: the number of standard cards, ru: число стандартных карт}
quantity-market-deck: {en: the size of the market deck, ru: число карт в колоде рынка}
quantity-market-row: {en: the length of the market row, ru: число карт в ряду рынка}
quantity-spare-cards: {en: the spare cards in the market row, ru: число лишних карт в ряду рынка}
quantity-traits: {en: the number of traits, ru: число особенностей}
quantity-all-cards: {en: the number of cards, ru: общее число карт}
quantity-pawns: {en: the number of pawns, ru: число фишек}
quantity-wounds-per-damage: {en: the wounds that make a damage, ru: число ранений на один урон}
quantity-damage-limit: {en: the damage that ends the game, ru: предел урона}
quantity-last-round: {en: the last round, ru: последний раунд}
quantity-tie-break-rounds: {en: the most tie-break rounds, ru: предел дополнительных раундов}
quantity-cells: {en: the distance, ru: расстояние}
quantity-damage: {en: the damage, ru: урон}
quantity-wounds: {en: the wounds, ru: число ранений}
quantity-health: {en: the extra health, ru: прибавка к здоровью}
quantity-copies: {en: the number of copies, ru: число копий}
