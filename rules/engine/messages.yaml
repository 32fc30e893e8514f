# A game that cannot start
player-count:
  en: "The game has no start cells for {players} players, only for {counts}. Choose one of those, or add a line here."
  ru: "В игре нет стартовых клеток для такого числа игроков ({players}), есть только для {counts}. Выберите из них или добавьте здесь строку."
off-track:
  en: "Cell {cell} is off the track, which runs from -{end} to {end}. Choose a cell on it, or make the track longer."
  ru: "Клетка {cell} лежит за краем поля: оно идёт от -{end} до {end}. Выберите клетку на поле или удлините его."
hand-too-small:
  en: "The longest program has {longest} cards, but a starting hand has only {hand}. Add `standard` copies, or shorten the program."
  ru: "Карт в самой длинной программе — {longest}, а в стартовой руке — только {hand}. Добавьте копий в `standard` или укоротите программу."
too-few-traits:
  en: "{players} players each need a different trait, and the game has {traits} that can be played. Add traits."
  ru: "Игроков — {players}, и каждому нужна своя особенность, а готовых к игре — {traits}. Добавьте особенности."

# Illegal choices
not-now:
  en: "This player has no such choice to make now."
  ru: "Сейчас этот игрок такого выбора не делает."
wrong-length:
  en: "This round's program must have exactly {length} cards."
  ru: "Карт в программе этого раунда должно быть ровно {length}."
not-in-hand:
  en: "The hand has no free `{card}`."
  ru: "В руке нет свободной карты `{card}`."
not-in-row:
  en: "The market row has no `{card}`."
  ru: "На рынке нет карты `{card}`."
missing-aim:
  en: "`{card}` is aimed. Write `{card} left` or `{card} right`."
  ru: "Карта `{card}` направленная. Напишите `{card} left` или `{card} right`."
needless-aim:
  en: "`{card}` cannot be aimed that way."
  ru: "Карту `{card}` нельзя так направить."

# Scenarios
too-many-wounds:
  en: "Nobody can hold {wounds} wounds: every {limit} become 1 damage. Write them as damage."
  ru: "Столько ранений ({wounds}) не бывает: каждые {limit} превращаются в 1 урон. Запишите их как урон."
missing-card:
  en: "There is no card `{name}`. {hint}"
  ru: "Карты `{name}` нет. {hint}"
missing-trait:
  en: "There is no trait `{name}`. {hint}"
  ru: "Особенности `{name}` нет. {hint}"
idea-played:
  en: "`{card}` is only an idea: it has no `effects` to play. Add them, or use another card."
  ru: "`{card}` — пока только идея: у неё нет `effects`. Добавьте их или возьмите другую карту."
expect-failed:
  en: "Expected `{key}: {expected}`, but the round gives `{found}`. Correct the expectation or the rule."
  ru: "Ожидалось `{key}: {expected}`, а раунд даёт `{found}`. Исправьте ожидание или правило."
