port-in-use:
  en: "Port {port} is in use, perhaps by another studio. Close that, or name another port with --port."
  ru: "Порт {port} занят — возможно, другой студией. Закройте её или укажите другой порт в --port."
port-refused:
  en: "The studio cannot listen on port {port}: {reason}. Name another with --port."
  ru: "Студия не может открыть порт {port}: {reason}. Укажите другой в --port."
worker-lost:
  en: The process that draws and checks the kit has stopped, perhaps for lack of memory. Try again.
  ru: Процесс, который рисует и проверяет набор, остановился — возможно, не хватило памяти. Попробуйте ещё раз.
system-refused:
  en: "The system refused: {reason}. {path}"
  ru: "Система отказала: {reason}. {path}"
studio-crash:
  en: "This is a fault in playkit, not in your game: {reason}. The terminal has the details."
  ru: "Это ошибка в playkit, а не в вашей игре: {reason}. Подробности — в терминале."
game-is-bundled:
  en: This game is part of playkit itself and cannot be changed. Make a copy of your own first.
  ru: Эта игра входит в состав playkit, менять её нельзя. Сначала сделайте свою копию.
edited-elsewhere:
  en: The file or its rulings were changed elsewhere in the meantime. Nothing was saved, so that change is safe.
  ru: Файл или решения за это время изменили в другом месте. Чтобы не затереть ту правку, ничего не сохранено.
nothing-to-undo:
  en: There is no edit to undo.
  ru: Отменять нечего.
game-read-only:
  en: The file is read-only, so nothing was saved.
  ru: Файл доступен только для чтения, поэтому ничего не сохранено.
game-not-saved:
  en: "The file could not be written ({reason}). It is as it was."
  ru: "Не удалось записать файл ({reason}). Он остался прежним."
nothing-to-play:
  en: No card has any effects yet, so there is nothing to play.
  ru: Пока ни у одной карты нет эффектов, поэтому играть нечем.
not-possible-now:
  en: That cannot be done at this point of the game.
  ru: Сейчас этого сделать нельзя.
kit-is-ready:
  en: "Print it at 100% size; its first page says how. A copy is in {path}"
  ru: "Печатайте в масштабе 100%; как именно — написано на первой странице. Копия лежит в {path}"
nothing-printed-yet:
  en: No kit has been made in this language yet, so there is nothing to compare with. Download the whole kit first.
  ru: На этом языке набор ещё не собирали, поэтому сравнивать не с чем. Сначала скачайте его целиком.
lab-is-busy:
  en: The bots are still playing. Wait for them, or stop them first.
  ru: Боты ещё играют. Дождитесь конца или остановите их.
