bad-url:
  en: "`{url}` is not the address of a folder on the web. Write it like https://example.com/my-game/, with no `?` or `#`."
  ru: "`{url}` — не адрес папки в интернете. Напишите его так: https://example.com/my-game/, без `?` и `#`."
