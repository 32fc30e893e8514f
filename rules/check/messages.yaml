search-cut-short:
  en: "The game has too many similar cards, traits or options to play them all against one another, so not everything under `{section}` was compared."
  ru: "В игре слишком много похожих карт, особенностей или вариантов, чтобы сыграть их все, поэтому в разделе `{section}` сравнено не всё."
too-many-combinations:
  en: "The rulings have {total} combinations, and {checked} of them were checked: each option on its own, and then a random sample. To check them all, hold some rulings fixed with `--set`."
  ru: "Сочетаний спорных правил — {total}, а проверено {checked}: каждый вариант по отдельности, а затем случайная выборка. Чтобы проверить все, закрепите часть правил через `--set`."
