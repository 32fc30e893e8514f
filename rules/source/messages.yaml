# The file itself
file-missing:
  en: "There is no such file. Check the name and the folder."
  ru: "Такого файла нет. Проверьте имя и папку."
file-is-folder:
  en: "This is a folder. Name the file in it."
  ru: "Это папка. Укажите файл в ней."
file-unreadable:
  en: "The file cannot be read ({reason}). Check its name and that you may open it."
  ru: "Файл не читается ({reason}). Проверьте имя и права доступа."
file-too-large:
  en: "The file is larger than {megabytes} MB. Check that it is the right one."
  ru: "Файл больше {megabytes} МБ. Проверьте, тот ли это файл."
file-empty:
  en: "The file is empty. `playkit init FOLDER` gives you a game to start from."
  ru: "Файл пуст. Команда `playkit init ПАПКА` создаст игру, с которой можно начать."
unknown-encoding:
  en: "This is not text in UTF-8, UTF-16 or Windows-1251. Open the file and save it as UTF-8."
  ru: "Это не текст в кодировке UTF-8, UTF-16 или Windows-1251. Откройте файл и сохраните его в UTF-8."
control-character:
  en: "There is an invisible control character, {code}. Type the line again. The file must be plain text."
  ru: "Здесь невидимый управляющий символ {code}. Наберите строку заново. Файл должен быть обычным текстом."
outside-folder:
  en: "`{name}` is not a file inside the game's folder. Copy it there, and give its path from that folder."
  ru: "`{name}` — не файл из папки игры. Скопируйте его туда и укажите путь от этой папки."

# YAML
tab:
  en: "The line is indented with a tab. Replace it with spaces."
  ru: "Отступ сделан табуляцией. Замените её пробелами."
code-fence:
  en: "The ``` lines came along when this was copied from a chat or a web page. Delete them."
  ru: "Строки с ``` попали сюда при копировании из чата или со страницы. Удалите их."
bad-indent:
  en: "This line does not fit the ones above. Line up its indent with its neighbours, and check that every key ends in a colon and a space."
  ru: "Строка не согласуется с предыдущими. Выровняйте её отступ по соседним и проверьте, что после каждого ключа стоят двоеточие и пробел."
missing-colon:
  en: "A key needs a colon and a space after it, as in `cells: 2`."
  ru: "После ключа нужны двоеточие и пробел, например `cells: 2`."
unclosed:
  en: "A bracket or quote opened here is not closed, or a comma is missing. If a text has `,`, `:`, `?` or brackets, put it in double quotes."
  ru: "Открытая здесь скобка или кавычка не закрыта, либо пропущена запятая. Текст со знаками `,`, `:`, `?` или скобками возьмите в двойные кавычки."
stray-quote:
  en: "The quotes on this line do not pair up. Put the whole text in one pair; inside it use «» or “”."
  ru: "Кавычки в этой строке не парные. Возьмите весь текст в одну пару кавычек, а внутри используйте «ёлочки»."
backslash:
  en: "Inside double quotes `\\` is special. Use single quotes, or `/` in a path."
  ru: "В двойных кавычках `\\` — особый знак. Используйте одинарные кавычки, а в пути к файлу — `/`."
unquoted-placeholder:
  en: "A text with `{{{{ … }}}}` needs quotes round all of it, as in `en: \"{{{{ cells }}}} cells\"`."
  ru: "Текст с `{{{{ … }}}}` нужно целиком взять в кавычки, например `ru: \"{{{{ cells }}}} клетки\"`."
unquoted-colon:
  en: "A text with `: ` in it needs double quotes round all of it. If these are two keys, give each its own line."
  ru: "Текст с двоеточием нужно целиком взять в двойные кавычки. Если это два ключа, напишите каждый на своей строке."
unquoted-colour:
  en: "`#` starts a comment, so this colour is lost. Put it in quotes, as in `\"#ff0000\"`."
  ru: "С `#` начинается комментарий, поэтому цвет пропал. Возьмите его в кавычки, например `\"#ff0000\"`."
unquoted-hash:
  en: "`#` starts a comment, so the end of this text is lost. Put the text in quotes; if it is a comment, put a space after `#`."
  ru: "С `#` начинается комментарий, поэтому конец текста пропал. Возьмите текст в кавычки, а если это комментарий, поставьте после `#` пробел."
unquoted-symbol:
  en: "A text that starts with this symbol needs double quotes round it."
  ru: "Текст, который начинается с такого знака, нужно взять в двойные кавычки."
unquoted-comma:
  en: "A comma cut this text short before `{name}`. Put the whole text in double quotes."
  ru: "Запятая оборвала текст перед `{name}`. Возьмите весь текст в двойные кавычки."
yaml-tag:
  en: "A value cannot start with `!`. If it is text, put it in quotes."
  ru: "Значение не может начинаться с `!`. Если это текст, возьмите его в кавычки."
unknown-anchor:
  en: "`*{name}` refers to no finished `&{name}` above it. If it is text, put it in quotes."
  ru: "`*{name}` не ссылается ни на один законченный `&{name}` выше. Если это текст, возьмите его в кавычки."
bad-merge:
  en: "`<<` needs a block of keys to merge, as in `<<: *name`."
  ru: "После `<<` нужен блок с ключами, например `<<: *имя`."
second-document:
  en: "A second document starts here. Remove the `---` above it."
  ru: "Здесь начинается второй документ. Удалите `---` перед ним."
duplicate-key:
  en: "`{name}` is already on line {first}. Rename one of them, or remove it."
  ru: "Ключ `{name}` уже есть в строке {first}. Переименуйте или удалите один из них."
too-deep:
  en: "The file is nested more than {limit} levels deep. Check the brackets."
  ru: "Вложенность больше {limit} уровней. Проверьте скобки."
too-many-values:
  en: "With its `*` aliases written out, the file holds more than {limit} values. Make it smaller."
  ru: "Если раскрыть все ссылки `*`, в файле больше {limit} значений. Сократите его."
text-too-long:
  en: "This text is longer than {limit} characters. Shorten it, or check its closing quote."
  ru: "Текст длиннее {limit} знаков. Сократите его или проверьте закрывающую кавычку."

# Keys and values
not-a-game:
  en: "This is not a game file. It must be a block of keys that starts with `format: 1`; `playkit init FOLDER` makes one."
  ru: "Это не файл игры. Он должен состоять из ключей и начинаться с `format: 1`; образец создаст `playkit init ПАПКА`."
newer-format:
  en: "This file has `format: {found}`, and this playkit reads up to format {known}. Update playkit."
  ru: "В файле указан `format: {found}`, а эта версия playkit читает форматы до {known}. Обновите playkit."
unknown-key:
  en: "Unknown key `{name}`. {hint}"
  ru: "Неизвестный ключ `{name}`. {hint}"
missing-key:
  en: "`{name}` is missing from `{block}`. Add it."
  ru: "В `{block}` не хватает ключа `{name}`. Добавьте его."
missing-top-key:
  en: "`{name}` is missing. Add it."
  ru: "Не хватает ключа `{name}`. Добавьте его."
unknown-value:
  en: "`{key}` cannot be `{name}`. {hint}"
  ru: "`{key}` не может быть `{name}`. {hint}"
want-whole:
  en: "`{key}` must be a whole number, such as 2, not {found}."
  ru: "В `{key}` нужно целое число, например 2, а не {found}."
want-number:
  en: "`{key}` must be a number, such as 63.5, not {found}."
  ru: "В `{key}` нужно число, например 63.5, а не {found}."
want-flag:
  en: "`{key}` must be `yes` or `no`, not {found}."
  ru: "В `{key}` нужно `yes` или `no`, а не {found}."
want-text:
  en: "`{key}` must be a text, not {found}. If it has `: ` or brackets, put it in double quotes."
  ru: "В `{key}` нужен текст, а не {found}. Если в нём есть двоеточие или скобки, возьмите его в двойные кавычки."
want-list:
  en: "`{key}` must be a list, not {found}. Write `[a, b]`, or start each item's line with `- `."
  ru: "В `{key}` нужен список, а не {found}. Напишите `[a, b]` или начните строку каждого пункта с `- `."
want-block:
  en: "`{key}` must be a block of keys, as in `{{{example}}}`, not {found}. Check the colons and the indent."
  ru: "В `{key}` нужен блок вида `{{{example}}}`, а не {found}. Проверьте двоеточия и отступы."
too-small:
  en: "`{key}` is too small: {found}. The lower limit is {limit}."
  ru: "Значение `{key}` слишком мало: {found}. Нижний предел — {limit}."
too-large:
  en: "`{key}` is too large: {found}. The upper limit is {limit}."
  ru: "Значение `{key}` слишком велико: {found}. Верхний предел — {limit}."
too-few:
  en: "`{key}` is too short. It needs at least {limit}."
  ru: "В `{key}` слишком мало: нужно не меньше {limit}."
too-many:
  en: "`{key}` is too long. It can have at most {limit}."
  ru: "В `{key}` слишком много: можно не больше {limit}."
bad-value:
  en: "`{key}` cannot be {found} ({reason}). Correct it."
  ru: "`{key}` не может быть {found} ({reason}). Исправьте значение."
found-any-key: {en: "key: value", ru: "ключ: значение"}
found-list: {en: a list, ru: список}
found-block: {en: a block of keys, ru: блок с ключами}
found-nothing: {en: nothing, ru: пустое место}
unknown-language:
  en: "`{name}` is not a language code. Use one such as `ru`, `en` or `de`. {hint}"
  ru: "`{name}` — не код языка. Нужен код вроде `ru`, `en` или `de`. {hint}"

# The game
one-effect:
  en: "Each item of this list is one effect, as in `- walk: {{cells: 2}}`. Start each on a line of its own with `- `."
  ru: "Один пункт этого списка — один эффект, например `- walk: {{cells: 2}}`. Начинайте каждый с новой строки и с `- `."
says-nothing:
  en: "Add `{key}`, or a `text` if it is only an idea so far."
  ru: "Добавьте `{key}` или, если это пока только идея, `text`."
even-track:
  en: "The track has a centre, so `cells` must be odd. Try {odd}."
  ru: "У поля есть центр, поэтому `cells` должно быть нечётным. Попробуйте {odd}."
start-cell-count:
  en: "{players} players need {players} start cells, one for each seat, and there are {found}."
  ru: "Стартовых клеток нужно столько же, сколько игроков ({players}), а указано {found}."
no-ending:
  en: "The game never ends. Set `damage_limit`, `last_round`, or both."
  ru: "Игра никогда не кончится. Задайте `damage_limit`, `last_round` или оба ключа."
too-many-cards:
  en: "The kit would have more than {limit} cards. Lower the `copies`."
  ru: "В наборе получается больше {limit} карт. Уменьшите `copies`."
unknown-card:
  en: "There is no card `{name}`. {hint}"
  ru: "Карты `{name}` нет. {hint}"
unknown-trait:
  en: "There is no trait `{name}`. {hint}"
  ru: "Особенности `{name}` нет. {hint}"
same-as-nothing:
  en: "`same_as: {name}` leads in a circle, to an idea card, or to too many effects. Write the effects out."
  ru: "`same_as: {name}` ведёт по кругу, к карте-идее или к слишком длинному списку эффектов. Выпишите эффекты явно."
unknown-ruling:
  en: "There is no ruling `{name}`. {hint}"
  ru: "Спорного правила `{name}` нет. {hint}"
unknown-option:
  en: "The ruling `{ruling}` has no option `{name}`. {hint}"
  ru: "У спорного правила `{ruling}` нет варианта `{name}`. {hint}"
bad-change:
  en: "`{path}` cannot be changed: the file has no `{name}` there. {hint}"
  ru: "Изменить `{path}` нельзя: в этом месте файла нет `{name}`. {hint}"
bad-condition:
  en: "`when` cannot test `{path}`: the game has no `{name}` there. {hint}"
  ru: "`when` не может проверить `{path}`: в этом месте игры нет `{name}`. {hint}"

# Scenarios
bad-play:
  en: "`{play}` is not a card and an aim. Write the card's id, then `left` or `right` if it is aimed, as in `move left`."
  ru: "`{play}` — не карта с направлением. Напишите идентификатор карты и, если она направленная, `left` или `right`, например `move left`."
uneven-programs:
  en: "All programs must be equally long, and these have {lengths} cards."
  ru: "Все программы должны быть одной длины, а здесь карт: {lengths}."
no-such-seat:
  en: "There is no seat {seat}: the seats are 1 to {players}."
  ru: "Места {seat} нет: места пронумерованы от 1 до {players}."
no-scenarios:
  en: "The file holds no scenario. A scenario needs `players`, each with a `cell` and a `program`."
  ru: "В файле нет сценария. В сценарии нужен список `players`, и у каждого игрока — `cell` и `program`."

# What to write instead
hint-did-you-mean:
  en: "Did you mean `{name}`?"
  ru: "Может быть, `{name}`?"
hint-choose-from:
  en: "Choose from: {names}."
  ru: "Можно выбрать: {names}."
hint-none-known:
  en: "Remove it."
  ru: "Удалите это."
hint-cyrillic:
  en: "It has Cyrillic letters that look Latin ({letters}). Type `{name}` again on the English keyboard."
  ru: "В нём кириллица, похожая на латиницу ({letters}). Наберите `{name}` заново в английской раскладке."
hint-space-after-colon:
  en: "Put a space after the colon: `{fixed}`."
  ru: "Поставьте пробел после двоеточия: `{fixed}`."

# Texts
want-languages:
  en: "This must be a text, or a text for each language, as in `{{ru: Дым, en: Smoke}}`. If it starts with `[`, put it in quotes."
  ru: "Здесь нужен текст или текст для каждого языка, например `{{ru: Дым, en: Smoke}}`. Если он начинается с `[`, возьмите его в кавычки."
want-plain-text:
  en: "This must be a text. If it has `: ` or starts with a bracket, put it in double quotes."
  ru: "Здесь нужен текст. Если в нём есть двоеточие или он начинается со скобки, возьмите его в двойные кавычки."
empty-text:
  en: "This text is empty. Write it, or remove the key."
  ru: "Текст пуст. Напишите его или удалите ключ."
unknown-effect:
  en: "There is no effect `{name}`. {hint}"
  ru: "Эффекта `{name}` нет. {hint}"
fixed-key:
  en: "A ruling cannot change `{name}`. Remove this change."
  ru: "Спорное правило не может менять `{name}`. Удалите это изменение."
