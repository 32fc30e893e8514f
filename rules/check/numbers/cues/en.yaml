# How English prose states the numbers of a game.
#
# A sentence is put in lower case and its number words into digits: "three" is 3, and "third" is 3°.
# Cues are regular expressions for whole words, in which
#     #    is the number that is stated       ~    is up to three words, each with its space
#     …    is anything in the sentence        <x>  is the part `x` below

cardinals: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
}
ordinals: {
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
}
ordinal_ending: "st|nd|rd|th"
# Words that may stand for a number of another language's text, but are never taken for one themselves.
loose: {once: 1, single: 1, twice: 2, both: 2, pair: 2, double: 2, thrice: 3, triple: 3, dozen: 12, "centre|center": 0}
# What to cut off a word so that its forms match.
endings: "['’]s|s"

parts:
  cells: "(?:cells?|spaces?|squares?)"
  plain_cards: "(?:(?:standard|starting|action|identical|basic) )?cards(?! (?:of|that|which|with)\\b)"
  track: "(?:track|board|field|line)"
  has: "(?:has|have|holds?|contains?|includes?|is|are|of|with|consists? of|is made (?:up )?of|is divided into)"
  everyone: "(?:everyone|everybody|(?:each|every) player|(?:all )?players|you|each of you)"
  ends: "(?:(?:game|play|duel|match) ~(?:ends|is over|finishes|stops)|ends? the game)"
  extra_rounds: "(?:tie-?break(?:er|ing)? rounds?|tie-?break(?:er)?s|extra rounds?|additional rounds?)"
  at_most: "(?:up to|at most|(?:no|not|never) ~more than|(?:a )?maximum of)"
  kit: "(?:kit|box|components|contents|game (?:has|contains|includes|comes with|uses)|you (?:will )?need)"
  listed: "(?:^|<kit>…)"
  item_end: "(?=$|[,;.(]| and | in all| in total)"

# A sentence with one of these states no rule.
hedges: "for example|for instance|e\\.g|suppose|imagine|say that|variant|house rule|used to|originally|beginners?"
# After one of these, a count is a case that may arise, not the rule.
conditions: "if|when|whenever|once|unless|while|until|not|never"

# To save time, a sentence is read only if it has a number that is `countable`, and only for the
# quantities that have one of their `topics` somewhere in it.
countable:
  - "(?!1\\b)#"
  - "#°? (?:[\\w-]+ )?(?:rounds?|wounds?)"
  - "(?<!for )(?<!into )#[- ](?:(?:to )?\\d+|(?:\\w+ )?(?:<cells>|cards?|damage|health|more|players?))"
  - "(?:is|reaches|than|plus|to|round|cell) #(?=\\W*$)"
topics:
  cell space square numbered: [track_cells, track_end, cells]
  player people: [fewest_players, most_players, spare_cards]
  start begin: [start_cell]
  card step: [program]
  cards hand: [hand, standard_cards, all_cards]
  deck market: [market_deck]
  row: [market_row]
  trait: [traits]
  pawns: [pawns]
  wound: [wounds_per_damage, wounds]
  damage score: [damage_limit, damage]
  round break: [last_round, tie_break_rounds]
  health: [health]

counts:
  track_cells:
    - "<track> <has> (?:an? (?:single )?(?:line|row|strip) of )?(?:only |exactly |just )?# <cells>(?! (?:on|to|in) (?:each|either))"
    - "#[- ]<cells> (?:long )?<track>"
    - "(?:there are|it has) # <cells> (?:on|in) the <track>"
    - "<track>['’]s # <cells>"
    - "# <cells> (?:long|in all|in total|in a (?:row|line))"
  track_end:
    - "# <cells> (?:on|to|in) (?:each|either) (?:side of the cent(?:re|er)|half)"
    - "numbered (?:from )?[01](?: to |-)#"
  fewest_players:
    - "#(?: to |-)\\d+ (?:players|people)"
    - "(?:needs?|takes|for|requires?) at least # players"
    - "between # and \\d+ players"
  most_players:
    - "\\d+(?: to |-)# (?:players|people)"
    - "<at_most> # (?:players|people)"
    - "between \\d+ and # players"
  start_cell:
    - "(?:starts?|begins?) (?:on|at) (?:the )?(?:cells? |moon |sun )?[-+]?#(?! (?:of|damage|wounds?|health|end|side|cells?))"
  program:
    - "(?:lays?|plays?|places?|puts?|chooses?|picks?|selects?) (?:down |out )?(?:exactly )?# cards (?:face[- ]down|in order|(?:from|out of) (?:your|their|the) hand)"
    - "<everyone> (?:secretly |then )?(?:lays?|plays?|programs?|plans?) (?:down |out )?(?:exactly )?# cards"
    - "(?:^|go on, |goes on, )(?:lay|program) # cards"
    - "programs? (?:always )?<has> (?:exactly |always )?# (?:cards?|steps?)"
    - "#[- ](?:card|step) programs?"
    - "# cards (?:in|to|for|make) (?:a|each|your|the|every) program"
    - "round (?:<has>|lasts|takes) # steps"
  hand:
    - "hands? <has> (?:the (?:same )?)?# <plain_cards>"
    - "<everyone> (?:starts?|begins?) (?:the game )?with (?:the (?:same )?)?# <plain_cards>"
    - "<everyone> (?:gets?|takes?|receives?|has|have|is dealt|are dealt) (?:the (?:same )?)?# (?:standard |starting )cards"
    - "(?:each|every) player (?:gets|receives|is dealt) # cards"
    - "(?:deal|give) (?:each|every) player # <plain_cards>"
    - "(?:deal|give) # <plain_cards> to (?:each|every)"
    - "#[- ]card (?:starting )?hands?"
    - "# cards in (?:a|each|your|the) starting hand"
  standard_cards:
    - "# (?:standard|starting) cards"
  market_deck:
    - "(?:market deck|the deck) <has> # cards"
    - "(?:the|all|<listed>) ?# market cards"
    - "there are # market cards"
    - "#[- ]card (?:market )?deck"
    - "# cards in the (?:market )?deck"
    - "market deck(?::| \\(| -) ?# cards"
  market_row:
    - "row <has> # cards?(?! (?:more|for|per|a |each|plus|beyond))"
  spare_cards:
    - "# (?:cards? more|more cards?|more) than (?:there are |the number of |the )?players"
    - "card (?:for each|for every|a|per) player,? (?:and|plus) #"
    - "(?:number of players|as there are players),? (?:plus|\\+) ?#"
  traits:
    - "(?:the|all|there are|<kit>…) ?(?!1\\b)# (?:different )?(?:traits|trait cards)"
    - "^# (?:traits|trait cards)<item_end>"
  all_cards:
    - "(?:game|kit|box|set) (?:has|contains|includes|comes with|uses) # (?:action )?cards(?! (?:for|per|of|in|a )\\b)"
    - "(?:components|contents):? # (?:action )?cards<item_end>"
    - "(?:^|there are )# (?:action )?cards in (?:all|total|the (?:game|kit|box))"
  pawns:
    - "<listed># pawns<item_end>"

thresholds:
  wounds_per_damage:
    - "# wounds? (?:\\w+ )?(?:becomes?|turns? into|makes?|adds? up to|equals?|counts? as|are worth|is worth|converts? (?:in)?to|are|is|=|for) (?:1|a|a point of)? ?damage"
    - "# wounds?, ~(?:swap|exchange|trade|turn|convert|replace|they become|they turn)…damage"
    - "every # wounds"
    - "#° wound (?:becomes|turns into|makes|counts as)…damage"
    - "1 damage (?:equals|is worth|is|=|for|per) # wounds"
  damage_limit:
    - "<ends>…(?:taken|takes|has|have|reach(?:es|ed)?|holds?|at|gets?|suffer(?:s|ed)|collect(?:s|ed)) (?:at least )?# (?:or more )?(?:points of )?damage"
    - "<ends>…(?:score|damage) (?:is|reaches|has reached|of|hits|gets to) (?:at least )?#"
    - "(?:taken|takes|has|reach(?:es|ed)?|at) # (?:or more )?damage…<ends>"
    - "^(?:when|once|as soon as) (?:someone|somebody|anyone|a player) (?:has taken|reaches|has reached) # damage\\W*$"
    - "(?:damage|score) limit (?:is|of) #"
    - "(?:limit (?:is|of)|play (?:up )?to|1° (?:player )?to (?:take|reach)) # damage"
  last_round:
    - "<ends> (?:after|with|at the end of) (?:exactly )?(?:# rounds?|round #|the #° round)"
    - "(?:game|duel|match) (?:lasts|takes|is played over|<has>) (?:exactly )?# rounds"
    - "after (?:# rounds|round #|the #° round),? (?:the )?<ends>"
    - "^after # rounds(?:\\W*$|, with programs)"
  tie_break_rounds:
    - "<at_most> # <extra_rounds>"
    - "<extra_rounds>…<at_most> #(?= times|,|\\W*$)"
    - "after (?:the )?(?!1\\b)#°? <extra_rounds>…(?:wins?|shared?)"

# A card or a trait, and what it does. The number counts one of the `units`.
deed: "(?:^|[;:,] (?:and |but |while )?)(?:the |an? |each |your )?(?P<name>[^,;:]{1,60}?)(?: card| trait)?(?: (?:always |only )?(?:walks|moves|goes|jumps|pushes|lands|flies|is thrown|reaches|hits|deals|does|inflicts|causes|gives|adds|has|takes you|lets you)|:| -) (?:[a-z]+ ){0,5}?\\+?# (?:more |extra )?<unit>"
units: {cells: "<cells>", damage: damage, wounds: "wounds?", health: health}
bonus: "further|farther|more|extra|also|adds|health|\\+\\d+"
exceptions: "if|when|unless|with|against|instead|after|twice|together|in all|in total|at most|up to|back|than|end|edge"
copies: "(?!1\\b)# (?:copies of (?:the )?(?P<name>[^,;:.()]{1,60})|(?P<before>[^,;:.()]{1,40}?) cards)"
stock: "hands?|deck|market|<kit>|there are|each player (?:has|gets|starts)"
# The numbers in a name, besides ×2 and +1.
amount: "#[- ]<unit>"
travel: "^(?:move|walk|run|dash|jump|leap|push) (?:by )?#$"

card_reference: ["card [“«\"](?P<name>[^”»\"]{1,60})[”»\"]", "[“«\"](?P<name>[^”»\"]{1,60})[”»\"] (?:card|trait)"]
rule_reference: ["(?:rules?|sections?|see|§) ?(?P<number>\\d+\\.\\d+)", "chapter (?P<number>\\d+)"]
