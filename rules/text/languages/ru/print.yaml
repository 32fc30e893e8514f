# Words on the cards and in the margins of the sheets.
kinds:
  stance: Стойка
  movement: Движение
  attack: Атака
  trait: Особенность
  idea: "Идея: вне игры"
decks:
  standard: "Игрок {{ seat }}"
  hand: Стартовая рука
  market: Рынок
  trait: Особенности
moon: К луне
sun: К солнцу
version: "v{{ number }}"
sheet: "лист {{ number }} из {{ total }}"
fold: линия сгиба
parts:
  guide: Как печатать
  cards: Карты
  board: Поле
  extras: Фишки, жетоны и планшеты
  rulebook: Правила
  kit: Набор для печати
