no-harm:
  en: "This does no harm. Give it `damage: 1`, `wounds: 1`, or both."
  ru: "Здесь не указан вред. Напишите `damage: 1` (урон), `wounds: 1` (ранение) или и то и другое."
