card-too-large:
  en: "A {card} mm card does not fit on {paper} mm paper with a {margin} mm margin in the `{layout}` layout. Make `print: card` or `print: margin` smaller, or choose another layout."
  ru: "Карта {card} мм не помещается на лист {paper} мм с полями {margin} мм при раскладке `{layout}`. Уменьшите `print: card` или `print: margin` либо выберите другую раскладку."
back-shows-aim:
  en: "`{name}` looks different upside down, so a face-down card will give its aim away. Use a picture that is the same when turned 180°."
  ru: "`{name}` выглядит иначе вверх ногами, поэтому по рубашке будет видно, куда направлена карта. Нужен рисунок, который не меняется при повороте на 180°."
