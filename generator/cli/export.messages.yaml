url-needs-tts:
  en: "--url is only for `playkit export tts`."
  ru: "--url нужен только для `playkit export tts`."
exported:
  en: "Wrote {folder} (files: {count})"
  ru: "Записана папка {folder} (файлов: {count})"
order-list:
  en: "{name} says how many of each card there are, and which back goes with it."
  ru: "В {name} сказано, сколько нужно каждой карты и какая у неё рубашка."
tts-load:
  en: "Copy the .json, and the .png of the same name, into Tabletop Simulator's Saves/Saved Objects folder."
  ru: "Скопируйте файл .json и одноимённый .png в папку Saves/Saved Objects игры Tabletop Simulator."
tts-local:
  en: "The pictures are read from this computer, so other players will not see them. To play online, export again with --url and the address where you will put them."
  ru: "Картинки читаются с этого компьютера, поэтому другие игроки их не увидят. Для игры по сети повторите экспорт с --url и адресом, куда вы их выложите."
tts-upload:
  en: "Upload the other pictures to {url}, keeping their names."
  ru: "Остальные картинки выложите по адресу {url}, не меняя имён."
