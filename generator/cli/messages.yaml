error: {en: error, ru: ошибка}
warning: {en: warning, ru: предупреждение}
system-error:
  en: "The system refused: {reason}. Check the path, the free space, and that no other program holds the file."
  ru: "Система отказала: {reason}. Проверьте путь, свободное место и не открыт ли файл в другой программе."
using-bundled-game:
  en: "There is no cards.yaml here, so the bundled game is used. `playkit init FOLDER` gives you a copy to edit."
  ru: "Здесь нет cards.yaml, поэтому взята встроенная игра. `playkit init ПАПКА` создаст копию, которую можно править."
bad-setting:
  en: "`--set {setting}` needs a ruling and an option, as in `--set RULING=OPTION`."
  ru: "В `--set {setting}` нужны правило и вариант, например `--set ПРАВИЛО=ВАРИАНТ`."
language-not-in-game:
  en: "The game's `languages` do not include `{name}`. {hint}"
  ru: "В `languages` этой игры нет `{name}`. {hint}"
players-not-in-game:
  en: "The game cannot be played by {players}. It has start cells for: {counts}."
  ru: "Игра не рассчитана на такое число игроков ({players}). Стартовые клетки есть для: {counts}."
game-started:
  en: "Your game is in {path}. Edit it, then run `playkit build` in its folder."
  ru: "Ваша игра — в файле {path}. Измените его и запустите в той же папке `playkit build`."
not-a-language:
  en: "`{name}` is not a language code. Use one such as `de` or `uk`."
  ru: "`{name}` — не код языка. Нужен код вроде `de` или `uk`."
language-started:
  en: "Translate the phrases in {path}, and add `{code}` to `languages` in the game file."
  ru: "Переведите фразы в файле {path} и добавьте `{code}` в `languages` в файле игры."
phrases-to-add:
  en: "{path} lacks the phrases above. Add them at its end, and translate them."
  ru: "В {path} нет фраз, напечатанных выше. Допишите их в конец файла и переведите."
unknown-command:
  en: "There is no command `{name}`. {hint}"
  ru: "Команды `{name}` нет. {hint}"
not-a-template:
  en: "playkit has no template `{name}`. {hint}"
  ru: "У playkit нет шаблона `{name}`. {hint}"
template-started:
  en: "Edit {path}: it now replaces the bundled template."
  ru: "Правьте {path}: теперь он заменяет встроенный шаблон."
