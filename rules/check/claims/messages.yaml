# Findings
text-contradiction:
  en: "The text says “{sentence}” {seen} {promised}"
  ru: "В тексте сказано: «{sentence}» {seen} {promised}"
text-mismatch:
  en: "“{sentence}” does not agree with the mechanics. {seen} If that is what you meant, say it more plainly, and the check will point at the fault."
  ru: "«{sentence}» расходится с механикой. {seen} Если именно это и имелось в виду, скажите проще, и проверка укажет, в чём ошибка."
mismatch-in-brief:
  en: "a text that does not agree with the mechanics. {seen}"
  ru: "текст расходится с механикой. {seen}"
text-doubtful:
  en: "The text may be wrong in saying “{sentence}” {seen} {promised}"
  ru: "Возможно, здесь ошибка: «{sentence}» {seen} {promised}"
text-ambiguous:
  en: "“{sentence}” can be read in two ways, and only one is right. Reword it. The other gives: {error}"
  ru: "«{sentence}» можно понять двояко, и верно только одно прочтение. Скажите иначе. При другом: {error}"
text-omission:
  en: "The text leaves something out. {seen}"
  ru: "В тексте сказано не всё. {seen}"
text-possible-omission:
  en: "The text may leave something out, unless that is in the words not understood. {seen}"
  ru: "Возможно, в тексте сказано не всё — если только об этом не говорят непонятые слова. {seen}"
text-vague:
  en: "The text leaves the player to guess. {seen}"
  ru: "Об этом игроку придётся догадываться самому. {seen}"
text-unread:
  en: "Could not read “{sentence}”, so it was not verified. {hint}"
  ru: "Не удалось прочитать «{sentence}», поэтому предложение не проверено. {hint}"
text-language-unread:
  en: "Could not read “{sentence}”: there is no vocabulary for the language `{language}`. Give it one under `vocabulary`."
  ru: "Не удалось прочитать «{sentence}»: для языка `{language}` нет словаря. Его можно задать в разделе `vocabulary`."
text-untested:
  en: "“{sentence}” was read, but no position puts it to the test, so it was not verified."
  ru: "Предложение «{sentence}» прочитано, но не проверено: подходящей позиции не нашлось."
text-guessed:
  en: "“{sentence}” seems to be right, but its meaning had to be guessed. Add a comma, or say it more plainly."
  ru: "Похоже, «{sentence}» — верно, но смысл пришлось угадывать. Добавьте запятую или скажите проще."
vocabulary-unexplained:
  en: "The explanation of “{phrase}” has a word that the reader does not know either. Use plainer words."
  ru: "В объяснении к «{phrase}» тоже есть незнакомое слово. Объясните словами попроще."

hint-words:
  en: "Unknown words: {words}. If they tell a rule, reword it or explain them under `vocabulary`."
  ru: "Незнакомые слова: {words}. Если это правило, скажите иначе или объясните слова в разделе `vocabulary`."
hint-rephrase:
  en: "Try shorter sentences, with one rule in each."
  ru: "Попробуйте короче: одно правило — одно предложение."

# The counter-example
in-scene: {en: "{scene}, {seen}.", ru: "{scene}, {seen}."}
in-play: {en: "In play, {seen}.", ru: "В игре {seen}."}
by-the-text: {en: "By the text, {promised}.", ru: "А по тексту {promised}."}
scene-together: {en: "With both pawns on cell {cell}", ru: "Когда обе фишки на клетке {cell}"}
scene-alone: {en: "With you on cell {cell} and no enemy to be seen", ru: "Когда вы на клетке {cell}, а врагов не видно"}
scene-one-enemy:
  en: "With you on cell {own} and the enemy on cell {other}"
  ru: "Когда вы на клетке {own}, а враг на клетке {other}"
scene-enemies:
  en: "With you on cell {own} and enemies on cells {others}"
  ru: "Когда вы на клетке {own}, а враги на клетках {others}"
scene-aimed-left: {en: "{pawns}, aiming left", ru: "{pawns} и карта направлена влево"}
scene-aimed-right: {en: "{pawns}, aiming right", ru: "{pawns} и карта направлена вправо"}
and: {en: "{first} and {second}", ru: "{first} и {second}"}

# What happens
the-enemy: {en: "the enemy", ru: "враг"}
the-enemy-from: {en: "the enemy from cell {cell}", ru: "враг с клетки {cell}"}
you-go: {en: "you end on cell {cell}", ru: "вы оказываетесь на клетке {cell}"}
enemy-goes: {en: "{who} ends on cell {cell}", ru: "{who} оказывается на клетке {cell}"}
nobody-moves: {en: "nobody moves", ru: "никто не двигается"}
you-take: {en: "you take {harm}", ru: "вы получаете {harm}"}
enemy-takes: {en: "{who} takes {harm}", ru: "{who} получает {harm}"}
nobody-is-harmed: {en: "nobody is harmed", ru: "никто не получает вреда"}
does-nothing: {en: "the card moves and harms nobody", ru: "карта никого не двигает и не атакует"}
no-choice-of-distance: {en: "{seen}, with no choice of distance", ru: "{seen}, и расстояние выбрать нельзя"}
no-choice-of-direction: {en: "{seen}, with no choice of direction", ru: "{seen}, и направление выбрать нельзя"}
no-choice-of-effect:
  en: "a card does all that it can do, and its player makes no choice"
  ru: "карта делает всё, что умеет, и выбирать игроку не приходится"
is-aimed: {en: "this card is aimed, and works on one side only", ru: "эта карта направленная и действует только в одну сторону"}
not-aimed: {en: "this card is not aimed", ru: "у этой карты нет направления"}
threat-works: {en: "an enemy's {name} reaches you", ru: "{name} врага на вас действует"}
threat-fails: {en: "an enemy's {name} does nothing to you", ru: "{name} врага на вас не действует"}
enemy-plays: {en: "after an enemy's {name}, {seen}", ru: "у врага {name}: {seen}"}
against-stance: {en: "against {name}, {seen}", ru: "у врагов {name}: {seen}"}
attacker-takes:
  en: "an enemy whose {name} reaches you takes {harm}"
  ru: "враг, чья {name} вас достала, получает {harm}"
usual-answer:
  en: "without the trait, the attacker takes {harm}"
  ru: "без этой особенности атакующий получает {harm}"
promised-answer: {en: "the attacker takes {harm}", ru: "атакующий получает {harm}"}
promised-shared: {en: "you are harmed too", ru: "вред получаете и вы"}
passer-turns:
  en: "an enemy who enters your cell by a {name} turns round"
  ru: "враг, попавший на вашу клетку ({name}), разворачивается"
passer-goes-on:
  en: "an enemy who enters your cell by a {name} is neither turned nor hindered"
  ru: "врага, попавшего на вашу клетку ({name}), ничто не разворачивает и не задерживает"
approach-goes-on:
  en: "an enemy who enters the cell next to yours walks on"
  ru: "враг, зашедший на соседнюю с вами клетку, идёт дальше"
no-choice-of-cell: {en: "the card decides the cell, and not its player", ru: "клетку определяет карта, а не игрок"}
every-time: {en: "the second time, it works as it did the first", ru: "во второй раз это работает так же, как в первый"}
stance-lingers:
  en: "the stance still works in the next step, until your next card"
  ru: "стойка действует и в следующем шаге, до вашей следующей карты"
stance-is-over: {en: "the stance no longer works in the next step", ru: "в следующем шаге стойка уже не действует"}
health-seen: {en: "your health differs from an enemy's by {extra}", ru: "ваше здоровье отличается от чужого на {extra}"}
draft-unchanged: {en: "the trait does not change the draft order", ru: "особенность не меняет очерёдность на рынке"}
health-counts:
  en: "health counts both towards the limit and when the winner is chosen"
  ru: "здоровье учитывается и при проверке конца игры, и при выборе победителя"
harm-is-ignored:
  en: "the harm that enemies hold makes no difference to this card"
  ru: "для этой карты неважно, сколько у врагов урона"
never-heals: {en: "harm once taken never goes away", ru: "полученный вред никогда не снимается"}
trait-is-yours: {en: "a trait changes only its own player", ru: "особенность действует только на своего владельца"}
reach-is-longer: {en: "your attack reaches further than others'", ru: "ваша атака достаёт дальше, чем у других"}
reach-is-usual: {en: "your attacks reach no further than anyone's", ru: "ваши атаки достают не дальше, чем у всех"}
works-combined:
  en: "the trait also works on a card that both guards and attacks"
  ru: "особенность действует и на карту, где есть и защита, и атака"
not-combined:
  en: "the trait does nothing to a card that both guards and attacks"
  ru: "особенность не действует на карту, где есть и защита, и атака"
blocked-as-usual:
  en: "the trait changes nothing when a guard stops your melee attack"
  ru: "когда защита останавливает вашу ближнюю атаку, особенность ничего не меняет"
bystander-unharmed: {en: "an enemy who did not attack is not harmed", ru: "враг, который не атаковал, вреда не получает"}
attacker-stays: {en: "the attacker is not moved", ru: "атакующий остаётся на месте"}
hand-is-usual: {en: "the cards in hand stay as they are", ru: "карты в руке остаются прежними"}
wounds-add-up: {en: "it takes {wounds} to make 1 damage", ru: "на 1 урон нужно {wounds}"}
wounds-are-usual:
  en: "wounds add up to damage in the same way for everyone"
  ru: "ранения превращаются в урон у всех одинаково"
stride-seen:
  en: "your {name} number {count} of round {round}, which is {usual} for others, goes {gone}"
  ru: "{name} № {count} в раунде {round} у других — {usual}, а у вас — {gone}"
promised-stride: {en: "it goes {gone}", ru: "у вас — {gone}"}
attack-seen:
  en: "your {name} deals {harm}, and anyone else's deals {usual}"
  ru: "ваша {name} наносит {harm}, а чужая — {usual}"
promised-harm: {en: "yours deals {harm}", ru: "ваша наносит {harm}"}

# Amounts and names
amount-none: {en: "no harm", ru: "0 урона"}
amount-damage: {en: "{count} damage", ru: "{count} ед. урона"}
amount-one-wound: {en: "1 wound", ru: "1 ранение"}
amount-few-wounds: {en: "{count} wounds", ru: "{count} ранения"}
amount-many-wounds: {en: "{count} wounds", ru: "{count} ранений"}
amount-one-cell: {en: "1 cell", ru: "1 клетка"}
amount-cells: {en: "{count} cells", ru: "{count} кл."}
name-melee: {en: "melee attack", ru: "ближняя атака"}
name-ranged: {en: "ranged attack", ru: "дальняя атака"}
name-grenade: {en: "grenade", ru: "граната"}
name-walk: {en: "walk", ru: "движение"}
name-jump: {en: "jump", ru: "прыжок"}
name-push: {en: "push", ru: "толчок"}
name-hook: {en: "hook", ru: "притягивание к себе"}
name-grapple: {en: "grapple", ru: "притягивание"}
name-teleport: {en: "teleport", ru: "телепорт"}
name-homing: {en: "walk towards the nearest enemy", ru: "движение к ближайшей фишке"}
name-guard: {en: "a guard", ru: "защита"}
name-dodge: {en: "a jump", ru: "прыжок"}
name-reflect: {en: "reflection", ru: "отражение"}
name-redirect: {en: "redirection", ru: "перенаправление"}
name-invisible: {en: "invisibility", ru: "невидимость"}
