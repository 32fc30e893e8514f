nothing-to-export:
  en: "There are no cards to export. Give a card some `copies`."
  ru: "Экспортировать нечего: нет ни одной карты. Задайте какой-нибудь карте `copies`."
shop-card-smaller:
  en: "The shop prints poker cards, 63.5×88.9 mm. To fit inside their safe area, your {card} mm cards are drawn at {percent}% of their size. Check that the text can still be read."
  ru: "Типография печатает покерные карты, 63,5×88,9 мм. Чтобы войти в безопасную зону, ваши карты {card} мм уменьшены до {percent}%. Проверьте, читается ли текст."
