# Signs that mean the same in every language.
words:
  "comma:colon": ":"
  comma: ", | ( | [ | - | – | — | = | → | - > | = >"
  "comma:close": ") | ]"
  "comma:ask": "?"
  semi: ;
  or: /
  and: "&"
  plus: +
  minus: −
  times: × | x
