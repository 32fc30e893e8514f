wrote:
  en: "Wrote {path}"
  ru: "Записан {path}"
print-this:
  en: "Everything is in one file for each language: {paths}. Print it at 100%; its first page says how."
  ru: "Весь набор собран в один файл для каждого языка: {paths}. Печатайте в масштабе 100%; на первой странице сказано как."
