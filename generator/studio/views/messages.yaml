choice-gone:
  en: The game no longer offers that choice. Reload the page and choose again.
  ru: Такого варианта в игре больше нет. Обновите страницу и выберите заново.
