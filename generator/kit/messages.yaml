record-unknown:
  en: "This is not the record of a kit. Name the `kit.json` that `playkit build` wrote beside the earlier kit."
  ru: "Это не опись набора. Укажите файл `kit.json`, который `playkit build` записал рядом с прежним набором."
record-newer:
  en: "This record has format {found}, and this playkit reads only format {known}. Update playkit, or build the whole kit."
  ru: "У этой описи формат {found}, а эта версия playkit читает только формат {known}. Обновите playkit или соберите набор целиком."
record-lacks-language:
  en: "The earlier kit was not printed in {languages}, so there is nothing to compare with. Build that language without --since."
  ru: "Прежний набор не печатался на языке {languages}, поэтому сравнивать не с чем. Соберите этот язык без --since."
no-such-card:
  en: "There is no card or trait `{name}`. {hint}"
  ru: "Карты или особенности `{name}` нет. {hint}"
no-copies:
  en: "The kit has no copy of `{name}`. Give it some under `copies`."
  ru: "В наборе нет ни одной карты `{name}`. Укажите количество в `copies`."
no-cards:
  en: "No card has any copies for these players, so there is no cards.pdf. Give some under `copies`."
  ru: "Для такого числа игроков нет ни одной карты, поэтому cards.pdf не создан. Укажите количество в `copies`."
nothing-changed:
  en: "Nothing has changed since that kit ({language}): there is nothing to print."
  ru: "С прошлого набора ({language}) ничего не изменилось: печатать нечего."
changes:
  en: "Since that kit ({language}):"
  ru: "По сравнению с прошлым набором ({language}):"
ruling-changed:
  en: "- Ruling {ruling} changed: {before} → {now}"
  ru: "- Изменилось решение {ruling}: {before} → {now}"
rule-changed:
  en: "- Rule {number} changed: {title}"
  ru: "- Изменилось правило {number}: {title}"
rule-gone:
  en: "- Old rule {number} no longer holds: {title}"
  ru: "- Больше не действует прежнее правило {number}: {title}"
cards-to-remove:
  en: "- Remove the old {name}: {copies} in all ({decks})"
  ru: "- Уберите старые карты {name}: всего {copies} ({decks})"
cards-to-add:
  en: "- Add the new {name}: {copies} in all ({decks})"
  ru: "- Добавьте новые карты {name}: всего {copies} ({decks})"
pages-to-replace:
  en: "- {file} holds only the pages that differ: {pages}"
  ru: "- В {file} только изменившиеся страницы: {pages}"
in-hand:
  en: "player {seat}: {copies}"
  ru: "игрок {seat}: {copies}"
in-market:
  en: "market: {copies}"
  ru: "рынок: {copies}"
in-traits:
  en: "traits"
  ru: "особенности"
