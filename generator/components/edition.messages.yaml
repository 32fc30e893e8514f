players-not-seated:
  en: "The game has no start cells for {players} players. Choose one of {counts}, or add a line under `setup: start_cells`."
  ru: "В игре нет стартовых клеток для такого числа игроков: {players}. Выберите одно из: {counts} — или добавьте строку в `setup: start_cells`."
