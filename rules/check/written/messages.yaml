market-too-small:
  en: "With {players} players the market row needs {row} cards, but the whole market deck has {deck}. Add `market` copies, or lower `spare_cards`."
  ru: "Когда игроков {players}, карт в ряду рынка должно быть {row}, а во всей колоде рынка их {deck}. Добавьте копий в `market` или уменьшите `spare_cards`."
card-not-printed:
  en: "This card has no `copies`, so it is neither printed nor dealt. Add `copies: {{market: 1}}`, say."
  ru: "У этой карты нет `copies`, поэтому её не печатают и не раздают. Допишите, например, `copies: {{market: 1}}`."

# Translations
missing-translation:
  en: "`{key}` has no `{language}` text, so another language's is printed in its place. Add a line `{language}: …`."
  ru: "В `{key}` нет текста на языке `{language}`, поэтому печатается текст на другом. Добавьте строку `{language}: …`."
more-missing-translations:
  en: "Further texts without a `{language}` translation: {count}."
  ru: "Ещё текстов без перевода на `{language}`: {count}."
borrowed-phrases:
  en: "Some of playkit's own phrases have no `{language}` translation, and are printed in English ({count} in all: {keys}). `playkit translate {language}` gives you the phrases to translate."
  ru: "Не все фразы самого playkit переведены на `{language}`, и они печатаются по-английски (всего {count}: {keys}). Фразы для перевода выдаст `playkit translate {language}`."
unused-phrase:
  en: "playkit has no phrase `{name}`, so this one is never printed. {hint}"
  ru: "У playkit нет фразы `{name}`, поэтому эта никогда не печатается. {hint}"
phrase-lacks-placeholder:
  en: "playkit's own `{name}` uses {names}, and this wording does not. Put it back, unless you mean to leave it out."
  ru: "Во фразе `{name}` у самого playkit есть {names}, а в вашей нет. Верните, если убрали не нарочно."
phrase-unknown-placeholder:
  en: "playkit's own `{key}` has no placeholder `{name}`, so this wording may not print. {hint}"
  ru: "Во фразе `{key}` у самого playkit нет подстановки `{name}`, так что ваша может не напечататься. {hint}"
placeholders-differ:
  en: "The `{having}` text uses {names}, and the `{lacking}` text does not. Use the same placeholders in both, so that they change together."
  ru: "В тексте `{having}` есть {names}, а в тексте `{lacking}` — нет. Поставьте в оба одни и те же подстановки, чтобы они менялись вместе."
numbers-differ:
  en: "The `{first}` text says {ours} where the `{second}` text says {theirs}. Correct one of them."
  ru: "В тексте `{first}` стоит {ours}, а в тексте `{second}` — {theirs}. Исправьте один из них."
number-in-one-language:
  en: "The `{having}` text says {numbers}, and the `{lacking}` text does not. Check that the translation is complete."
  ru: "В тексте `{having}` есть {numbers}, а в тексте `{lacking}` — нет. Проверьте, полон ли перевод."

# References
duplicate-rule-id:
  en: "The id `{name}` is already taken on line {line}, so a reference cannot tell the two apart. Rename one, or give them a `when` each."
  ru: "Имя `{name}` уже занято в строке {line}, и по ссылке их не различить. Переименуйте одно из правил или дайте каждому своё `when`."
missing-rule:
  en: "No rule or chapter has the id `{name}`. {hint}"
  ru: "Правила или главы с именем `{name}` нет. {hint}"
missing-ruling:
  en: "There is no ruling `{name}`, so this is never printed. {hint}"
  ru: "Спорного правила `{name}` нет, поэтому это никогда не печатается. {hint}"
missing-option:
  en: "`{ruling}` has no option `{name}`, so this condition never holds. {hint}"
  ru: "У `{ruling}` нет варианта `{name}`, поэтому это условие никогда не выполняется. {hint}"
missing-subject:
  en: "There is no `{name}` under `{section}`, and no ruling adds it. {hint}"
  ru: "В `{section}` нет `{name}`, и ни одно спорное правило этого не добавляет. {hint}"
unknown-name:
  en: "No card or trait is called “{name}”. Correct the name, or use a placeholder such as `{{{{ cards.move.name }}}}`."
  ru: "Карты или особенности с названием «{name}» нет. Исправьте название или поставьте подстановку, например `{{{{ cards.move.name }}}}`."
unknown-rule-number:
  en: "The rulebook has no rule or chapter {number}. Give the rule an `id` and write `{{{{ rule(\"id\") }}}}`: that number is always right."
  ru: "В правилах нет пункта или главы {number}. Дайте правилу `id` и напишите `{{{{ rule(\"id\") }}}}`: такой номер всегда верен."
