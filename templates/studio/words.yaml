# The words of the studio's pages. A template asks for one with t("key", field=value).

# Every page
studio: {en: playkit studio, ru: Студия playkit}
skip: {en: Skip to the content, ru: Перейти к содержимому}
page-design: {en: Design, ru: Макет}
page-play: {en: Play, ru: Игра}
page-sandbox: {en: Sandbox, ru: Песочница}
page-lab: {en: Lab, ru: Лаборатория}
page-language: {en: The language of this page, ru: Язык страницы}
file-is-broken:
  en: A file has a fault. You are looking at the last good version.
  ru: В файле ошибка. На экране — последняя исправная версия.
cannot-show: {en: This cannot be shown yet, ru: Пока это нельзя показать}
mend-and-save:
  en: Mend the file and save it. This page will follow by itself.
  ru: Исправьте файл и сохраните его — страница обновится сама.
offline:
  en: The studio has stopped. Start it again, and this page will carry on.
  ru: Студия остановлена. Запустите её снова, и страница продолжит работу.
dismiss: {en: Dismiss, ru: Скрыть}
line: {en: "{file}, line {line}", ru: "{file}, строка {line}"}
players: {en: Players, ru: Игроков}
player: {en: "Player {seat}", ru: "Игрок {seat}"}
damage: {en: Damage, ru: Урон}
wounds: {en: Wounds, ru: Ранения}
pawn-stands: {en: "Player {seat}: cell {cell}.", ru: "Игрок {seat}: клетка {cell}."}
aim-left: {en: towards the moon, ru: к луне}
aim-right: {en: towards the sun, ru: к солнцу}
rulings: {en: Rulings, ru: Спорные правила}
default: {en: (default), ru: (по умолчанию)}
rulings-are-tried:
  en: "You are only trying these. To keep one, change its default in the game file."
  ru: "Это только примерка. Чтобы оставить вариант, поменяйте default в файле игры."
reset-rulings: {en: Back to the default rulings, ru: Вернуть варианты из файла}
zoom: {en: Enlarge, ru: Увеличить}
zoom-in: {en: Zoom in, ru: Крупнее}
zoom-out: {en: Zoom out, ru: Мельче}
zoom-previous: {en: Previous, ru: Назад}
zoom-next: {en: Next, ru: Дальше}
zoom-close: {en: Close, ru: Закрыть}

# Design
printing: {en: Printing, ru: Печать}
kit-language: {en: Language, ru: Язык}
paper: {en: Paper, ru: Бумага}
layout: {en: Card backs, ru: Рубашки}
layout-single: {en: None, ru: Без них}
layout-duplex: {en: Two-sided, ru: На обороте}
layout-fold: {en: Folded, ru: Со сгибом}
download-kit: {en: Download the kit, ru: Скачать набор}
download-changes: {en: Only the changed cards, ru: Только изменённые карты}
gallery: {en: Cards, ru: Карты}
part-cards: {en: Sheets, ru: Листы}
part-board: {en: Board, ru: Поле}
part-rulebook: {en: Rulebook, ru: Правила}
part-extras: {en: Extras, ru: Жетоны}
part-check: {en: Check, ru: Проверка}
section-cards: {en: Cards, ru: Карты}
section-traits: {en: Traits, ru: Особенности}
state-current: {en: Up to date, ru: Всё обновлено}
state-working: {en: Drawing and checking…, ru: Рисуем и проверяем…}
state-broken: {en: A file has a fault, ru: В файле ошибка}
how-to-edit:
  en: "Click a card to edit it, or save {file} in any editor: this page follows."
  ru: "Нажмите на карту, чтобы изменить её, или сохраните {file} в любом редакторе: страница обновится сама."
changed: {en: changed, ru: изменено}
short-standard: {en: hand, ru: рука}
short-odd_seats: {en: odd seats, ru: нечётным}
short-even_seats: {en: even seats, ru: чётным}
short-market: {en: market, ru: рынок}
no-copies: {en: not in the kit, ru: нет в наборе}
page-number: {en: "Page {number}", ru: "Страница {number}"}
first-pages:
  en: "These are the first {shown} pages of {total}. The download has them all."
  ru: "Показаны первые страницы: {shown} из {total}. В скачанном наборе будут все."
more-findings: {en: "{count} more", ru: "И ещё {count}"}
first-findings:
  en: "These are the first {shown} findings of {total}. playkit check lists them all."
  ru: "Показаны первые замечания: {shown} из {total}. Все выводит playkit check."
nothing-found:
  en: The check found nothing to mend, and every text fits its place.
  ru: Проверка не нашла, что исправить, и все тексты помещаются.
severity-error: {en: Error, ru: Ошибка}
severity-warning: {en: Warning, ru: Предупреждение}
open-in-sandbox: {en: Open this example in the sandbox, ru: Открыть этот пример в песочнице}
bundled:
  en: "This game comes with playkit and cannot be changed. Your copy would be made in {folder}"
  ru: "Эта игра входит в состав playkit, менять её нельзя. Ваша копия появится в папке {folder}"
make-copy: {en: Make my own copy, ru: Сделать свою копию}

# The editor
edit: {en: Edit, ru: Изменить}
save: {en: Save, ru: Сохранить}
saved: {en: "The last edit is in {file}", ru: "Последняя правка записана в {file}"}
reword: {en: Start from this text, ru: Взять за основу}
undo: {en: Undo the edit, ru: Отменить правку}
load-current:
  en: Load the current values, keeping what I typed
  ru: Подгрузить свежие значения, оставив набранное
group-name: {en: Name, ru: Название}
group-text: {en: Text, ru: Текст}
group-numbers: {en: Numbers, ru: Числа}
group-copies: {en: Copies, ru: Сколько карт}
all-languages: {en: Every language, ru: Для всех языков}
text-hint:
  en: "An empty text is made from the mechanics. {{{{\_cells\_}}}} or {{{{\_damage\_}}}} puts in the card's number."
  ru: "Пустой текст составляется по механике. {{{{\_cells\_}}}} или {{{{\_damage\_}}}} подставит число карты."
copies-standard: {en: In every hand, ru: В каждой руке}
copies-odd_seats: {en: Odd seats only, ru: Только нечётным}
copies-even_seats: {en: Even seats only, ru: Только чётным}
copies-market: {en: In the market, ru: На рынке}
shared-with: {en: "Shared with {card}", ru: "Общее с картой «{card}»"}
set-by-ruling: {en: "Set by the ruling {ruling}", ru: "Задано в спорном правиле {ruling}"}

# Play
play-title: {en: Play it before you print it, ru: "Сыграйте, прежде чем печатать"}
play-hint:
  en: A whole game under the rulings that are switched on. Bots see no more than a person would.
  ru: "Целая партия по выбранным правилам. Боты видят не больше, чем видел бы человек."
players-with-you: {en: "Players, you included", ru: Игроков вместе с вами}
opponents: {en: Opponents, ru: Соперники}
bot-random: {en: Random, ru: Случайный}
bot-greedy: {en: Greedy, ru: Жадный}
bot-planner: {en: Planner, ru: Стратег}
about-random: {en: Plays any card at all., ru: Ходит наугад.}
about-greedy: {en: Follows rules of thumb., ru: Следует простым правилам.}
about-planner: {en: Weighs what you may play., ru: Просчитывает ваши ходы.}
start-game: {en: Start the game, ru: Начать партию}
you: {en: You, ru: Вы}
first-player: {en: Goes first, ru: Ходит первым}
hand-size: {en: Cards, ru: Карт}
round: {en: "Round {number}", ru: "Раунд {number}"}
tie-break: {en: tie-break, ru: дополнительный}
what-happened: {en: What happened, ru: Что произошло}
lay-program: {en: Lay your program, ru: Составьте программу}
take-back: {en: Take it back, ru: Вернуть в руку}
reveal: {en: Reveal, ru: Открыть карты}
step: {en: "Step {number}", ru: "Шаг {number}"}
step-of: {en: "Step {number} of {total}", ru: "Шаг {number} из {total}"}
next-step: {en: Next step, ru: Следующий шаг}
previous-step: {en: Back, ru: Назад}
end-round: {en: End the round, ru: Завершить раунд}
phase-take: {en: Take a card from the market, ru: Возьмите карту с рынка}
hint-take: {en: It joins your hand., ru: Она пойдёт в вашу руку.}
phase-discard: {en: Discard a card, ru: Сбросьте карту}
hint-discard:
  en: The cards that you played this round are still on the table, so they cannot go.
  ru: Сыгранные в этом раунде карты ещё лежат на столе, их сбросить нельзя.
you-are-out: {en: You are out, ru: Вы выбыли}
watch-next: {en: Watch the next round, ru: Смотреть следующий раунд}
you-win: {en: You win!, ru: Вы победили!}
you-share: {en: You share the win, ru: Вы делите победу}
you-lose: {en: The game is over, ru: Партия окончена}
new-game: {en: New game, ru: Новая партия}
leave-game: {en: Leave this game, ru: Бросить партию}
market-row: {en: The market row, ru: Ряд рынка}
your-hand: {en: Your hand, ru: Ваша рука}
history: {en: The game so far, ru: Ход партии}
game-is-older:
  en: The game has changed since this match began. The next match will have the change.
  ru: С начала партии игра изменилась. Изменения войдут в следующую партию.

# Sandbox
what-if: {en: "What happens if…?", ru: "Что будет, если…"}
sandbox-hint:
  en: Place the pawns, give each a program, and step through it with the arrows.
  ru: Расставьте фишки, задайте программы и листайте шаги стрелками.
start: {en: Start, ru: Начало}
steps: {en: Steps, ru: Шагов}
first: {en: First, ru: Первый}
round-number: {en: Round, ru: Раунд}
tie-break-number: {en: Tie-break, ru: Доп. раунд}
cell: {en: Cell, ru: Клетка}
trait: {en: Trait, ru: Особенность}
flips: {en: It ends differently under these rulings, ru: С этими вариантами правил раунд кончится иначе}
no-flips:
  en: No one ruling changes how this round ends.
  ru: Ни одно спорное правило само по себе не меняет исход этого раунда.
worked-example: {en: As a worked example, ru: Пример для правил}
example-hint:
  en: "Paste it under examples: in the game file. The rulebook will draw it, and the check will hold the game to it."
  ru: "Вставьте его в файл игры под examples: — он появится в правилах, а проверка будет сверять с ним игру."
example-name: {en: My example, ru: Мой пример}
copy: {en: Copy, ru: Скопировать}
copied: {en: Copied, ru: Скопировано}

# Lab
lab-title: {en: Let the bots play it a thousand times, ru: Пусть боты сыграют тысячу партий}
lab-hint:
  en: "Is any seat or card too strong? How long is a game? What would another ruling change? Choose a question and run it."
  ru: "Не слишком ли сильно какое-то место или карта? Долго ли идёт партия? Что изменит другое правило? Выберите вопрос и запустите."
lab-question: {en: Question, ru: Вопрос}
lab-as-it-is: {en: "How does the game play now?", ru: "Как игра идёт сейчас?"}
lab-compare: {en: Compare the options of a ruling, ru: Сравнить варианты спорного правила}
lab-games: {en: Games, ru: Партий}
lab-bots: {en: Bots, ru: Боты}
lab-weigh:
  en: Also weigh each card (as many games again for each)
  ru: Оценить и каждую карту (ещё столько же партий на каждую)
lab-run: {en: Run, ru: Запустить}
lab-running: {en: The bots are playing, ru: Боты играют}
lab-starting: {en: Dealing the cards…, ru: Раздаём карты…}
lab-played: {en: "{played} of {planned} games", ru: "Сыграно партий: {played} из {planned}"}
lab-stop: {en: Stop and show the results so far, ru: Остановить и показать итоги}
lab-report: {en: Report as PDF, ru: Отчёт в PDF}
lab-is-older: {en: The game has changed since this run., ru: После этого запуска игра изменилась.}

# The keywords and keys of effects, where they label a number
term-walk: {en: Walk, ru: Ход}
term-jump: {en: Jump, ru: Прыжок}
term-push: {en: Push, ru: Толчок}
term-melee: {en: Melee, ru: Ближняя атака}
term-ranged: {en: Ranged, ru: Дальняя атака}
term-grenade: {en: Grenade, ru: Граната}
term-guard: {en: Guard, ru: Защита}
term-health: {en: Health, ru: Здоровье}
term-further: {en: Further, ru: Дальше}
term-extra_harm: {en: On top, ru: Сверх того}
term-replace_harm: {en: Instead, ru: Взамен}
term-strike_back: {en: Strike back, ru: Ответный удар}
term-if_nobody: {en: if nobody is there, ru: если некого}
term-cells: {en: cells, ru: клетки}
term-damage: {en: damage, ru: урон}
term-wounds: {en: wounds, ru: ранения}
term-extra: {en: extra, ru: прибавка}
