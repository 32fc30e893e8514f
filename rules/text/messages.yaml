unknown-placeholder:
  en: "Unknown placeholder `{name}`. {hint}"
  ru: "Неизвестная подстановка `{name}`. {hint}"
unknown-filter:
  en: "`| {name}` is not known. {hint}"
  ru: "`| {name}` — неизвестное преобразование. {hint}"
unknown-rule:
  en: "No rule or chapter in force has the id `{name}`. {hint}"
  ru: "Среди действующих правил и глав нет `{name}`. {hint}"
placeholder-broken:
  en: "A placeholder here is malformed ({reason}). It should look like `{{{{ cells }}}}`."
  ru: "Подстановка записана с ошибкой ({reason}). Она должна выглядеть как `{{{{ cells }}}}`."
placeholder-not-a-value:
  en: "A placeholder here is not set, or names a whole block. Name one value, as in `{{{{ cards.move.name }}}}`."
  ru: "Подстановка не задана или называет целый блок. Назовите одно значение, например `{{{{ cards.move.name }}}}`."
placeholder-unsafe:
  en: "A placeholder here reaches for the program's internals. It may use only the game's own values; remove it."
  ru: "Подстановка обращается к внутренностям программы. Доступны только значения самой игры; удалите её."
placeholder-too-much:
  en: "A placeholder here computes or repeats too much. Make it simpler."
  ru: "Подстановка слишком много вычисляет или повторяет. Упростите её."
placeholder-circle:
  en: "`{name}` is filled from itself. Remove one of the placeholders."
  ru: "`{name}` подставляется само в себя. Удалите одну из подстановок."
plural-needs-number:
  en: "A noun can be counted only by a whole number, not by `{found}`. Check that this value is set under the rulings in force."
  ru: "Существительное согласуется только с целым числом, а здесь `{found}`. Проверьте, задано ли это значение при действующих правилах."
unknown-phrase:
  en: "There is no phrase `{name}`. {hint}"
  ru: "Фразы `{name}` нет. {hint}"
not-phrases:
  en: "A language file must be a block of phrases. `playkit translate CODE` writes one to start from."
  ru: "Файл языка должен быть блоком фраз. Образец создаст `playkit translate КОД`."
want-forms:
  en: "`{name}` must be a list of a noun's forms, as in `[cell, cells]`."
  ru: "В `{name}` нужен список форм слова, например `[клетку, клетки, клеток]`."
want-phrase:
  en: "`{name}` must be a text. If it starts with `[`, put it in quotes."
  ru: "В `{name}` нужен текст. Если он начинается с `[`, возьмите его в кавычки."
