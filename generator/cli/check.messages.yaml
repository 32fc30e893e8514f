check-error: {en: error, ru: ошибка}
check-warning: {en: warning, ru: предупреждение}
check-under-any: {en: "Under any rulings", ru: "При любых спорных правилах"}
check-under: {en: "Under {rulings}", ru: "При {rulings}"}
check-and: {en: and, ru: и}
check-or: {en: or under, ru: или при}
check-try-it:
  en: "To see it on the table (player {first} goes first):"
  ru: "Как увидеть это на столе (первым ходит игрок {first}):"
check-player:
  en: "player {seat}{trait} stands on cell {cell} and plays {program}"
  ru: "игрок {seat}{trait} стоит на клетке {cell} и играет {program}"
check-ideas:
  en: "Ideas, which have no mechanics to check ({count}): {names}"
  ru: "Идеи — у них нет механики, и проверять нечего ({count}): {names}"
check-scope:
  en: "Checked: cards ({cards}), traits ({traits}), the rulebook and its examples, in {languages}."
  ru: "Проверены карты ({cards}), особенности ({traits}), правила и примеры; языки: {languages}."
check-combinations:
  en: "Combinations of rulings: {checked} of {total}."
  ru: "Сочетаний спорных правил: {checked} из {total}."
check-clean:
  en: "No errors and no warnings: the words and the mechanics agree."
  ru: "Ни ошибок, ни предупреждений: слова и механика сходятся."
check-totals:
  en: "Errors: {errors}. Warnings: {warnings}."
  ru: "Ошибок: {errors}. Предупреждений: {warnings}."
check-strict:
  en: "With --strict, warnings fail the check too."
  ru: "С --strict проверка не проходит и из-за предупреждений."
check-stopped:
  en: "Errors: {errors}. The game cannot be read, so nothing else was checked. Mend them and check again."
  ru: "Ошибок: {errors}. Игра не читается, поэтому остальное не проверено. Исправьте их и повторите проверку."
