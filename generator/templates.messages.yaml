template-fault:
  en: "The template cannot be filled in: {reason}. Mend this line, or delete the file to use the bundled template."
  ru: "Не удаётся заполнить шаблон: {reason}. Исправьте эту строку или удалите файл, чтобы вернуться к встроенному шаблону."
template-too-much-work:
  en: "The template loops or computes without end. Simplify it, or delete the file to use the bundled template."
  ru: "Шаблон зациклился или слишком много вычисляет. Упростите его или удалите файл, чтобы вернуться к встроенному шаблону."
template-missing:
  en: "There is no template `{name}`. Put it in the game's `templates` folder, or correct the name."
  ru: "Шаблона `{name}` нет. Положите его в папку `templates` рядом с игрой или исправьте имя."
