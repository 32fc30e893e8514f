unknown-bot:
  en: "There is no bot called `{name}`. {hint}"
  ru: "Бота `{name}` нет. {hint}"
unknown-ruling:
  en: "The game has no ruling called `{name}`. {hint}"
  ru: "В игре нет спорного правила `{name}`. {hint}"
nothing-to-compare:
  en: "`{name}` has only one option, so there is nothing to compare. Add another to its `options`."
  ru: "У `{name}` всего один вариант, сравнивать не с чем. Добавьте ещё один в `options`."
no-games:
  en: "At least one game must be played."
  ru: "Нужно сыграть хотя бы одну партию."
worker-lost:
  en: "A process that was playing games ended unexpectedly, perhaps for lack of memory. Try again with `--jobs 1`."
  ru: "Процесс, который играл партии, неожиданно завершился — возможно, не хватило памяти. Попробуйте с `--jobs 1`."
