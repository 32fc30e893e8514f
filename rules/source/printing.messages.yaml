bad-colour:
  en: "`{found}` is not a colour. Write its code in quotes, like \"#c0392b\"."
  ru: "`{found}` — не цвет. Напишите код цвета в кавычках, например \"#c0392b\"."
