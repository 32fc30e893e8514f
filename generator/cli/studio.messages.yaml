studio-is-open:
  en: "The studio is at {address}\nLeave this window open. Ctrl-C stops it."
  ru: "Студия открыта: {address}\nНе закрывайте это окно. Остановить — Ctrl-C."
