already-exists:
  en: "This file exists already, and playkit will not overwrite it. Choose another folder, or move the file away."
  ru: "Такой файл уже есть, и playkit не станет его затирать. Выберите другую папку или уберите файл."
