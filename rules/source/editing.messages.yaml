edit-impossible:
  en: "{path} is written in a way that cannot be changed from here. Change it in the game file. Nothing was saved."
  ru: "{path} записано так, что отсюда его не изменить. Поправьте это в файле игры. Ничего не сохранено."
edit-control-character:
  en: The text holds an invisible control character. Type it again rather than pasting it.
  ru: В тексте есть невидимый управляющий символ. Наберите текст заново, не вставляя его из буфера.
