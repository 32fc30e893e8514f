market-too-small:
  en: "With {players} players the market row needs {row} cards, but the whole market deck has {deck}. Add `market` copies, or lower `spare_cards`."
  ru: "Когда игроков {players}, карт в ряду рынка должно быть {row}, а во всей колоде рынка их {deck}. Добавьте копий в `market` или уменьшите `spare_cards`."
