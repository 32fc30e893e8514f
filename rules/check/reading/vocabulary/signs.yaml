# Signs that mean the same in every language.
words:
  "comma:colon": ":"
  comma: ", | ( | [ | - | – | — | ="
  arrow: "→ | - > | = >"
  "side:aimed": "← / → | ← → | ↔"
  "comma:close": ") | ]"
  "comma:ask": "?"
  semi: ;
  or: /
  and: "&"
  plus: +
  minus: −
  times: × | x
