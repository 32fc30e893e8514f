bad-id:
  en: "`{name}` cannot be an id. Use up to 64 letters, digits, `_` and `-`, without spaces."
  ru: "`{name}` не годится как идентификатор. Нужны буквы, цифры, `_` и `-`: до 64 знаков, без пробелов."
