bot-not-known:
  en: "`--bots` names a bot that does not exist: `{name}`. {hint}"
  ru: "В `--bots` назван бот, которого нет: `{name}`. {hint}"
report-not-pdf:
  en: "`--report {name}` must name a PDF file, as in `--report output/report.pdf`."
  ru: "В `--report {name}` нужно имя файла PDF, например `--report output/report.pdf`."
replay-has-no-report:
  en: "`--replay` tells one game and writes no report. Leave out one of the two."
  ru: "`--replay` рассказывает одну партию и отчёта не пишет. Уберите один из двух ключей."
what-to-compare:
  en: "Give either `--ruling RULING` or `--against OTHER_GAME`. The game's rulings: {rulings}."
  ru: "Укажите либо `--ruling ПРАВИЛО`, либо `--against ДРУГАЯ_ИГРА`. Спорные правила игры: {rulings}."
ruling-not-in-game:
  en: "The game has no ruling called `{name}`. {hint}"
  ru: "В игре нет спорного правила `{name}`. {hint}"
planner-is-slow:
  en: "With this many different cards and cells, `planner` may take many minutes. `--bots greedy` is quick."
  ru: "При таком числе разных карт и клеток `planner` может думать много минут. С `--bots greedy` будет быстро."
playing:
  en: Playing (Ctrl-C stops and reports)
  ru: Идут партии (Ctrl-C — остановить и подвести итог)
played-so-far:
  en: "Games played: {played} of {planned}."
  ru: "Сыграно партий: {played} из {planned}."
report-written:
  en: "The report is in {name}."
  ru: "Отчёт записан в {name}."
