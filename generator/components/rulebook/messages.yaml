example-rule-unknown:
  en: "This example asks to stand under the rule `{name}`, but no rule or chapter has that `id`, so it is printed at the end. {hint}"
  ru: "Пример просится под правило `{name}`, но правила или главы с таким `id` нет, поэтому он напечатан в конце. {hint}"
summary-overflow:
  en: "The summary does not fit on one page, even in the smallest type. Shorten or remove some `summary` lines."
  ru: "Памятка не умещается на странице даже самым мелким шрифтом. Сократите или уберите часть строк `summary`."
rulebook-too-tall:
  en: "A name, a title or a line of an example is taller than a page of the rulebook. Shorten it."
  ru: "Какое-то название, заголовок или строка примера не умещается на странице правил. Сократите этот текст."
rulebook-template-too-long:
  en: "This template writes more than {limit} characters. Look for a loop that runs too long."
  ru: "Шаблон выводит больше {limit} знаков. Поищите в нём слишком длинный цикл."
