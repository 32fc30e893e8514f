text-overflow:
  en: "“{excerpt}” does not fit its {box} mm box, even at {size} pt. Shorten it, or give it more room."
  ru: "Текст «{excerpt}» не помещается в поле {box} мм даже кеглем {size} пт. Сократите его или дайте ему больше места."
missing-glyph:
  en: "The font has no {characters}, used in “{excerpt}”. Remove or replace it, or name a font that has it under `look: font`."
  ru: "В шрифте нет символа {characters} из текста «{excerpt}». Уберите или замените его либо укажите подходящий шрифт в `look: font`."
font-unusable:
  en: "`{name}` is not a font that can be embedded. Use an undamaged TrueType file (.ttf); PostScript outlines (most .otf files) do not work."
  ru: "Шрифт `{name}` не удаётся встроить. Нужен неповреждённый файл TrueType (.ttf); контуры PostScript (большинство файлов .otf) не подходят."
icon-unknown:
  en: "There is no icon `{name}`. Did you mean one of: {similar}? All are shown at lucide.dev/icons."
  ru: "Значка `{name}` нет. Возможно, подойдёт один из этих: {similar}. Все значки есть на lucide.dev/icons."
asset-missing:
  en: "There is no file `{name}` in {folder}. Put it there, or correct the name."
  ru: "В папке {folder} нет файла `{name}`. Положите его туда или исправьте имя."
asset-too-large:
  en: "`{name}` is larger than {limit} MB. Save a smaller copy."
  ru: "Файл `{name}` больше {limit} МБ. Сохраните копию поменьше."
asset-unreadable:
  en: "`{name}` cannot be read: {reason}. Check that you may open it."
  ru: "Не удаётся прочитать `{name}`: {reason}. Проверьте, есть ли у вас к нему доступ."
image-broken:
  en: "`{name}` is damaged, or is not a PNG, JPEG or SVG picture. Save it again in one of these formats."
  ru: "Файл `{name}` повреждён или это не картинка PNG, JPEG или SVG. Сохраните его заново в одном из этих форматов."
image-too-large:
  en: "`{name}` has more than {limit} megapixels. Scale it down: a whole card needs only 750×1050 pixels."
  ru: "В `{name}` больше {limit} мегапикселей. Уменьшите картинку: на целую карту хватает 750×1050 точек."
image-low-resolution:
  en: "`{name}` has a low resolution here, {dpi} dpi, and will look blurred. For 300 dpi it needs {width}×{height} pixels."
  ru: "У `{name}` здесь низкое разрешение, {dpi} dpi: на печати выйдет размыто. Для 300 dpi нужно {width}×{height} точек."
cairo-missing:
  en: "`{name}` was drawn without the Cairo library, so masks, patterns and filters may be lost. To keep them, save it as PNG, or install Cairo: `apt install libcairo2` on Linux, `brew install cairo` on macOS, the GTK runtime on Windows."
  ru: "`{name}` нарисован без библиотеки Cairo, поэтому маски, узоры и фильтры могли пропасть. Чтобы их сохранить, переведите рисунок в PNG или установите Cairo: `apt install libcairo2` в Linux, `brew install cairo` в macOS, GTK runtime в Windows."
svg-broken:
  en: "`{name}` is not a valid SVG ({reason}). Mend it, or save it again as plain SVG."
  ru: "`{name}` — некорректный SVG ({reason}). Исправьте его или сохраните заново как простой SVG."
svg-no-size:
  en: "`{name}` does not say how large it is. Give its `<svg>` a `viewBox`, such as \"0 0 63 88\"."
  ru: "В `{name}` не указан размер. Добавьте в `<svg>` атрибут `viewBox`, например \"0 0 63 88\"."
svg-reaches-outside:
  en: "`{name}` refers to `{target}`, which is outside it. Embed the picture in the SVG as PNG or JPEG, or remove the reference."
  ru: "`{name}` ссылается на внешний ресурс `{target}`. Встройте картинку в SVG как PNG или JPEG либо уберите ссылку."
svg-too-complex:
  en: "`{name}` is too complex: over {elements} elements, over {depth} levels deep, or it refers to itself. Simplify it, or save it as PNG."
  ru: "`{name}` слишком сложен: в нём больше {elements} элементов, больше {depth} уровней вложенности или он ссылается сам на себя. Упростите его или сохраните как PNG."
frame-box:
  en: "The box `{box}` in `{name}` has an attribute that cannot be used. Sizes are plain numbers and colours look like #1f62ad; docs/look.md lists the rest."
  ru: "У поля `{box}` в `{name}` неверный атрибут. Размеры пишутся простыми числами, цвета — как #1f62ad; остальное описано в docs/look.md."
theme-unreadable:
  en: "The theme cannot be read. It is a short YAML file with `colours`, `icons` and `players`, and no aliases."
  ru: "Не удаётся прочитать тему. Это короткий файл YAML с разделами `colours`, `icons` и `players`, без ссылок-алиасов."
theme-value:
  en: "The theme's `{key}` is unknown or has a wrong value. Colours go in quotes, like \"#1f62ad\"; docs/look.md lists the keys."
  ru: "В теме ключ `{key}` неизвестен или у него неверное значение. Цвета пишутся в кавычках: \"#1f62ad\"; ключи перечислены в docs/look.md."
output-not-ours:
  en: "{name} was not written by playkit, or has been changed since, so nothing was written. Move it away, or choose another folder with -o."
  ru: "Файл {name} создан не в playkit или с тех пор изменён, поэтому ничего не записано. Переместите его или выберите другую папку ключом -o."
output-locked:
  en: "{name} is open in another program, or is read-only. Close it and try again. The earlier files are unchanged."
  ru: "Файл {name} открыт в другой программе или защищён от записи. Закройте его и повторите. Прежние файлы не тронуты."
output-disk-full:
  en: "There is no space left on the disk for {folder}. Free some and try again. The earlier files are unchanged."
  ru: "На диске нет места для {folder}. Освободите место и повторите. Прежние файлы не тронуты."
output-unwritable:
  en: "Cannot write to {folder}: {reason}. Choose another folder with -o. The earlier files are unchanged."
  ru: "Не удаётся записать в {folder}: {reason}. Выберите другую папку ключом -o. Прежние файлы не тронуты."
output-name:
  en: "`{name}` cannot be the name of a file. Rename the card or language that it comes from."
  ru: "`{name}` не годится как имя файла. Переименуйте карту или язык, от которых оно образовано."
svg-too-slow:
  en: "`{name}` was still not drawn after {seconds} seconds. Simplify it, or save it as PNG."
  ru: "`{name}` не удалось нарисовать за {seconds} с. Упростите рисунок или сохраните его как PNG."
svg-missing-glyph:
  en: "The font has no {characters}, used in the text of `{name}`. Replace it, or turn the text into outlines."
  ru: "В шрифте нет символа {characters} из надписи в `{name}`. Замените его или переведите надпись в кривые."
text-too-long:
  en: "“{excerpt}” is longer than {limit} characters. Shorten it, or split it into several."
  ru: "В тексте «{excerpt}» больше {limit} знаков. Сократите его или разбейте на несколько."
