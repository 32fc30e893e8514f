trait-changes-nothing:
  en: "The trait `{trait}` changes nothing: every round played with it ended exactly as it did without it. Change its `modifiers`, or the cards that they are meant to improve."
  ru: "Особенность `{trait}` ничего не меняет: каждый раунд, сыгранный с ней, кончился точно так же, как без неё. Измените её `modifiers` или карты, которые она должна усиливать."
cards-alike:
  en: "These cards behave alike in every round that was played: {cards}. If that is meant, keep one and add up their `copies`; if not, look at their `effects`."
  ru: "Эти карты во всех сыгранных раундах действуют одинаково: {cards}. Если так и задумано, оставьте одну и сложите их `copies`; если нет — проверьте их `effects`."
option-changes-nothing:
  en: "`{ruling}={option}` changes nothing: the game plays exactly as under `{ruling}={like}`. Look at its `changes`, or remove the option."
  ru: "`{ruling}={option}` ничего не меняет: игра идёт точно так же, как при `{ruling}={like}`. Проверьте его `changes` или удалите этот вариант."
