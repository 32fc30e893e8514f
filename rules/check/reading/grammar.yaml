# How senses join into phrases, in any language. Each rule is applied once, from the top down.
#
#   before < senses > after -> result
#
# `before` and `after` are optional, and stay as they are. Patterns use ( | ) ? * + . ^ $ as regular
# expressions do, and !( ) for "not followed by". `number` matches `number:2` too. In a result, `{number}`
# copies every matched `number`, and `cells:{number}` copies it under a new name.

sets:
  PREP: on | to | toward | with | for | from | of | by
  AT: on | to | toward | with | from | by
  AND: and | or | comma and? | comma or
  END: $ | comma | semi | but | then
  START: ^ | comma | semi | but | and | or | so
  YOU: you | self
  FOE: enemy | they | attacker | all | any
  RANK: nearest | farthest
  A_FOE: (all | any | number:1)? (RANK | enemy | they)
  HARM: damage | wounds
  THREAT: threat | attack | cards
  MOVE: go | jump | pass
  PICK: chosen | aim
  CARD: it | cards
  SIDE: side:word
  LISTED: threat | push | pull | homing | teleport
  SMALL: you | they | it | this | your | on | to | of | for | by | with | be | can | all | any | there | still
  BOTH_CARDS: threat:melee (and | with) guard

rules:
  # The first six groups only even out ways of saying the same thing, for the groups after them.
  headings:  # "Attack: …" names the kind of card, and claims nothing.
    - ^ < find comma > !(END) ->
    - ^ < so? to > go | jump | deal | turn | reflect | count | teleport | push | pull | hit | shield ->
    - ^ < you be? player (comma | so)+ ->
    - ^ < here > side:word not | chosen ->
    - (^ | semi) < (go | attack) comma:colon > you | all | RANK | enemy | go | teleport | push | pull | jump | if ->
    - (^ | semi) < (reflect | back | chosen number:1) comma:colon > stop | all | if | enemy | attacker | deal | hit | go | shield ->

  pronouns:  # «Игрок толкает врага, он отлетает»: who is meant.
    - (other | all | any | close | far | RANK | first | push | pull | several | extra) < player -> pawn:{player}
    - ^ (!(enemy | attacker | who | RANK | threat | pawn) .)* player (!(enemy | attacker | who | RANK) .)* < they > !(enemy | comma? who) -> him:{they}
    - (on | chosen) < him -> they:{him}
    - him > not -> you:object
    - him > own? (cell | side | left | right | chosen | guard | first | hand) -> your
    - him -> you:{him}
    - (through | past | over | to | toward) < player > !(cell) -> you:object
    - (through | past | over | to | toward) < player -> your
    - cell of player -> your cell
    - player -> pawn:{player}
    - (they | enemy) (and so | be)? < with you > so | comma -> here
    - (throw | threat:grenade) .* < it go > on? number -> throw
    - (count | find) .* < on cell you hit > END -> there
    - this number:1 > !(cell | HARM | step) -> it
    - (it | this) mirror (comma | so)+ ->
    - nor (LISTED | attack | close | far | hit | go | see | YOU | by | on | to | enemy)+ < comma > nor ->
    - not (see | hit | harm) < comma > nor ->
    - nor -> not
    - (you | self) (not | each_round | on | all | round)* < you > take ->
    - overshoot > through | past | on | number -> go
    - go < right > past | through | over | on ->
    - (pass | jump) < right > past | through | over | on | by ->
    - (cell | number) < from they -> from you
    - (far | RANK) < (from | to) they > enemy ->
    - if YOU? be? (on? this round)? (extra | but | not)+ (jump | go) (on? this round)? (so | comma) your? -> first all round
    - if (it | cards) be? not > threat (so | comma | END) -> except
    - enemy comma? who? (they | it) play | enemy comma? who play (they | it) -> attacker
    - oneself > close | far | RANK -> most
    - (so | not | nobody | comma | otherwise | centre) < be:you > END -> stay
    - (so | comma | and | but) < (you | oneself) be:you > END -> not go
    - RANK < (from | of) they -> enemy
    - you not enemy > not? for -> you invisible
    - instead of? < they > usual? (damage | wounds | harm) -> it
    - be:you with enemy on number:1 cell -> if enemy here
    - (enemy | they) < comma? (with | who)+ be? (most | extra | less) damage:word > END -> fact:minds_harm
    - who from? enemy? (nearer | RANK) to they (on cell)? and > go | teleport -> to nearest enemy
    - ^ (all | any | both) > (go | jump) (comma | on | round | extra | plus) -> your
    - where < be:you YOU -> you be
    - if enemy play cards so count who YOU not | enemy play (your cards)? so comma? as YOU not > END -> you:object invisible
    - not (YOU | to YOU) comma? but > attacker -> instead
    - both > you and -> and
    - who pawn > be -> who
    - (enemy | who) < to they > nearer | RANK ->
    - (enemy | who | all) there? (be | go | pass | there)* (be | go | pass) (on | to | through) < they > cell -> your
    - (rest | other | others) on < they > cell -> your
    - (pushed | push | go away) (on? number cell?)? < from they > END -> from you
    - (^ | comma) < (you | pawn)? invisible (comma? (and | then)) > teleport | go ->
    - with (pawn | YOU) > THREAT | close | far | first -> your
    - ^ after > your | you | guard -> if

  durations:  # "For one step" on a stance is a time, not a distance.
    - invisible (for | enemy | cards)+ < on number:1 step -> fact:lasts_step
    - guard < on number:1 step > from ->
    - during this step -> fact:lasts_step
    - (up_to | until) end of? game | for (rest | all_of) of? game -> fact:lasts_round
    - during (it | they) ->
    - until this? round end -> fact:lasts_round
    - (while | during) (be | go)? this? step be? > END | comma | you | THREAT -> fact:lasts_step
    - until this? step end -> fact:lasts_step
    - (invisible | shield | attack | harm) < on number:1? step > END | for -> fact:lasts_step
    - ^ < on number:1 step > !(.* (go | jump | push | side | left | right)) -> fact:lasts_step

  aiming:
    - where < oneself > PICK -> you
    - anywhere -> denied:aimed
    - ^ (it | this? cards) be? not aim > END | comma -> denied:aimed
    - (threat | attack | and) < side:same > threat | not ->
    - (to | on)? homing_way -> toward nearest enemy
    - (on | to) side:word < this > CARD aim ->
    - (on | with) side:word > left | right -> on
    - side:aimed or back -> side:aimed
    - (side:word | aim) (chosen | aim) not can? > END -> denied:aimed
    - (on | toward) your side:word -> to you
    - PICK < (end | edge) (of track)? -> side:word
    - comma? (on | to) who (aim CARD | CARD aim) | CARD aim (on | to) > END | and -> side:aimed
    - toward (this | same) (end | edge) (of track)? -> side:same
    - toward (end | edge) (of track)? YOU? (aim | chosen) (on | to)? -> side:aimed
    - side:word not chosen | not chosen side:word | chosen side:word not > END | comma | it -> denied:aimed
    - (^ | comma) < not aim | aim not > END -> denied:aimed

  cell numbers:
    - label cell same -> same label
    - (same | usual | your) by? label > cell | END | and -> same label
    - track edge -> edge
    - (on | of) cell? number:0 > !(cell | HARM) -> on centre
    - (on | with) label number:0 -> centre
    - (it | your)? (label cell | cell label | label) (with they)? (stay | be) same -> same label
    - same (it | your) cell? label -> same label
    - other cell (this be | with) your cell label -> mirror cell
    - nth:2 cell with (your label | label your) -> mirror cell

  small words:
    - (RANK | number:1 | all | any | who) < (from | of) > enemy ->
    - through through -> through
    - except this > threat | close | far -> but
    - go < about > your cell | you -> through
    - (go | teleport | pull | push | to) < enemy > RANK enemy ->
    - if CARD (aim | be) (left | right) (to track)? so > go | number | on -> fork
    - fork go? on? number cell? < to? left comma? if (CARD (aim | be))? right so? go? on? number cell? to? right -> side:aimed
    - fork > go? on? number cell? side:aimed ->
    - guard < from this attack > not ->
    - YOU < nothing not play -> not harm
    - (on | to) your and on? adjacent cell -> on your and adjacent cell
    - (go | teleport | pulled | pull self) < here > to RANK | to enemy ->
    - ^ not aim comma > YOU? (teleport | go) -> denied:aimed comma
    - (close attack | threat | attack) < (past | for) number:1 step -> fact:lasts_step
    - opposite to? side:word YOU PICK -> side:opposite
    - go (on? number cell?) < on > RANK enemy -> toward
    - if only they not -> if they not
    - YOU < YOU > take ->
    - not only (shield | stop) > threat | close | far | attack -> shield
    - plus > cell | step -> plus number:1
    - (^ | comma) < hit > (on | to) cell (RANK | enemy) | there comma? where -> go
    - (if | so) < be:you with enemy > so | comma -> enemy here
    - (enemy | all) comma? who (pawn | enemy) be -> enemy
    - there same? comma? where and? your > comma | END | take -> here
    - stay > shield -> be
    - go away > on mirror | on across | (on | to) (other | opposite) -> go
    - (RANK | who | enemy) < to you:object > nearer | RANK ->
    - ^ (either | and) > deal | hit | shield ->
    - ^ of all your? enemy? cards comma? > only ->
    - (see | work | hit | ignore | count | play) < enemy > cards ->
    - (on | to) it cell -> on they cell
    - ^ either side:word comma > !(go | jump | number) ->
    - chosen < they > side:word ->
    - ^ pull:grapple > RANK | enemy -> grab
    - (be | if) not < number:1 > END -> enemy
    - take < oneself > attacker ->
    - guard < (all | any) > attack | threat | close | far -> from all
    - guard > from all -> shield
    - (through | over) (adjacent | next) cell (on | to) next (number:1 | cell)? -> on number:2 cell
    - through number cell < on nth ->
    - gain > number? (cell | step | distance) -> extra
    - gain -> take
    - (extra | plus) number < distance -> cell
    - (go | pass | take) < (all | all_of) number > END -> whole:{number}
    - (hit | can | see | work) < number:1 > threat -> only
    - while it be airborne -> while airborne
    - deal > guard | shield | invisible ->
    - number:1 > shot pass | shot go ->
    - take < and > number? (damage | wounds) ->
    - on cell comma? (who | where) be > RANK -> on cell
    - (on | to) same cell comma? where be > RANK -> on cell
    - (go | teleport) self? < where > RANK enemy be -> on cell
    - on cell RANK enemy < be ->
    - (go | and) < they cell > END -> on they cell
    - (on | to) cell < last > enemy -> farthest
    - (extra | most) close > to centre -> nearer
    - on RANK enemy side:word -> toward {nearest} {farthest} enemy
    - (on | to) same cell > (comma | but | only)+ on (other | opposite) -> on mirror cell
    - be > not work ->
    - turn YOU < round ->
    - comma < threat still > END -> {threat} still hit you:object
    - comma? but? not (once | number:1 if)? (on | for | past)? (all | any)? (round | game) > END ->
    - comma < either side:word > END -> side:either
    - ^ < so > your (first | go | jump) -> also
    - threat (comma threat)+ comma nobody of (it | they) -> {threat} not

  numbers:
    - number times > cell -> {number}
    - number < (extra | also)? number:1 > HARM | health -> {extra}
    - (on | to) number < you > cell -> ordinal
    - number ordinal -> nth:{number}
    - over > to | here | on ->
    - times number -> times:{number}
    - (comma | HARM | guard | attack | YOU | cell) < plus > number (HARM | point) -> and
    - plus > !(number | extra) -> and
    - plus extra? -> extra
    - minus -> less
    - number:1 or > number -> upto
    - (up_to | but? not further (as | of)? (with | on)?) > number -> upto
    - double (further | extra) -> double
    - go < (all | all_of) number (cell | step)? > END | even -> whole:{number}
    - instead of? number cell? > END -> was:{number}
    - (comma | but)+ not on? (number | times) cell? > END -> was:{number} was:{times}
    - instead of? times > END -> was:{times}

  pawns:
    - your own? pawn | pawn of? your -> self
    - enemy of? pawn | pawn of? enemy -> {enemy}
    - this pawn -> pawn
    - other (pawn | enemy) | (pawn | enemy) other > !(side | half | cell) -> enemy
    - (all | any | RANK | first | push | pull | through | past | several | to | toward | close | far) < pawn -> enemy
    - your > RANK? enemy ->
    - THREAT < pawn:object > not -> you:object
    - (THREAT | go | jump | program | guard | score | cards) < pawn:object -> your
    - pawn:object -> self
    - pawn > THREAT | program | first | cell | guard -> your
    - pawn -> you
    - your < own ->
    - close > enemy -> nearest
    - far > enemy -> farthest
    - most (close | nearest | nearer) | nearer of? all -> nearest
    - most (far | farthest | further) | further of? all -> farthest
    - most > !(centre) -> oneself
    - first < time ->
    - (first | next) > enemy | who | they comma? who -> nearest
    - (enemy | who) be? < nearer > !(to? (centre | edge)) -> nearest
    - RANK < (to | from) YOU > enemy | on | END | cell | side | with ->
    - (number:1 | all | any) < (of | from) they > !(cell) -> they
    - (all | any) < of > RANK | enemy ->
    - (all | any) < from > RANK ->
    - they comma? who > !(be? (nearer | nearest | further)) -> enemy who
    - (they | enemy | all enemy) comma? who be? > RANK -> enemy
    - all enemy > RANK -> enemy
    - they oneself > !(take | and | HARM | not go | stay) -> you
    - they enemy -> enemy
    - number:2 < they > cell ->
    - enemy enemy -> enemy
    - (all | any) < comma? who be? > on | with | share | adjacent | through | be -> enemy
    - enemy comma? who be? > !(go | try | jump | shoot | attack | hit | deal | THREAT | close | far) -> {enemy}
    - RANK < number:1 > !(step | HARM | point | enemy) -> enemy
    - RANK < cell (with | where be?) enemy -> cell enemy
    - comma? (and | but)? not only? RANK enemy? > END ->
    - all < (rest | other) > enemy ->
    - RANK < be cell -> cell
    - (all | any)? enemy (on | with | from) RANK cell enemy? -> all {nearest} {farthest} enemy
    - (on | to) (RANK | first) cell (SIDE | there | this | same | PICK | PREP)* < comma? (this | who)? be enemy -> occupied
    - (on | to) < (nearest | first) cell > (SIDE | there | this | same | PICK | PREP)* occupied -> cell nearest enemy
    - occupied ->
    - (on | to) (this | your)? your > END | so | stay -> here
    - share your > END -> here
    - (on | with) cell self -> on your cell
    - (through | past) cell self -> through your cell
    - (on | to) (this | same)? side:word comma? where be > A_FOE -> toward
    - there comma? where be > A_FOE -> on cell
    - (go | teleport) self? < with > RANK -> on cell
    - go < cell > RANK | enemy:object -> on cell
    - (on | to) < first cell enemy -> cell nearest enemy
    - (on | to) cell past > A_FOE -> behind
    - first > between -> nearest enemy
    - (RANK enemy | RANK) < between ->
    - on they:object > go | push | pushed | take | on -> there

  threats:
    - (close | far | threat) AND (close | far | threat) (attack | fight) -> {close} {far} {threat}
    - (close | far) (attack | fight) | attack (of | on)? (close | far) fight? > !(attack) -> {close} {far}
    - close > !(to (YOU | centre)) -> threat:melee
    - far > !(from centre) -> threat:ranged
    - threat < (attack | fight | cards) ->
    - (attack | cards) > threat ->
    - shot -> threat:ranged
    - (comma | and | from | by | against | all | any | ^ | shield | reflect) < enemy of? > THREAT ->
    - cards < (of | from)? (all | other)? enemy ->
    - (this | your) cards -> it
    - (other | rest) > cards | attack | threat ->
    - (THREAT | HARM) < comma? (who | this)? be? (aim | go | pass | hit | shoot)? (on | by | against | to)? YOU comma? > go | pass | hit | reflect | turn | send | be | HARM | harm | deal (it | harm) -> you:object
    - if cards not threat -> cards except:{threat}
    - (attacker | hit | attack | shoot | harm | HARM | miss | see | ignore | through | past | against | push | pull | deal | shield | count | go | turn) not? < you > !(go | take | be | can | not) -> you:object
    - (on | to | toward | over | under | from) < you > !(go | take | be | can | PICK) -> you:object
    - you > (not | can | still)* be (not | can | still)* (hit | attack | threat | harm | HARM | see | push | pull | shoot) -> you:object
    - (attack | threat) < you > not (harm | HARM) -> you:object
    - take not -> not take
    - deal not -> not deal
    - (all? enemy comma? who | all enemy | who) shoot > (on | by)? you | END | take | HARM -> attacker threat:ranged
    - (all? enemy comma? who | all enemy | who) (attack | hit) > (on | by)? you | END | take | HARM -> attacker
    - attacker threat? < you > take -> you:object
    - comma < not even -> even
    - nothing from > THREAT not ->
    - nothing > against | (on | from) THREAT -> not shield
    - if enemy guard? (shield | stop) your threat (so | comma) they still? take number? HARM still? -> {threat} ignore guard
    - invisible threat:grenade > not? hit -> stance:invisible
    - ^ invisible > also END -> stance:invisible
    - your? jump also? > shield -> it
    - it not < hit > threat -> work_on
    - enemy comma hit on YOU threat comma -> attacker {threat}
    - enemy they throw -> attacker
    - (cards count who | cards work as | rest count who) YOU (here? not | be? invisible) -> you:object invisible
    - (from all)? cards > (can | this | step | on | YOU | work | see | hit | number:1)+ only threat ->
    - not enemy? cards (except | but) threat can (find | see) YOU -> cards not see you:object except {threat}
    - invisible < (to | for | from) enemy? cards ->
    - guard only > from | against -> shield only
    - comma? (even | or) (for | on | with)? (your | cards)? BOTH_CARDS cards? comma:close? > !($) ->
    - who (on | by)? YOU shoot -> attacker threat:ranged
    - START < who ((on | by)? YOU (hit | attack) | hit (on | by)? self) -> attacker
    - (all? enemy who | all enemy | who) threat YOU -> attacker {threat}
    - (on | to | deal | HARM | harm) < enemy who? (play (they | it) | (they | it) play) > END -> attacker
    - mirror > (all | any)? (threat | attack) -> reflect
    - (threat | you:object) < pushed > on attacker -> reflect
    - threat:ranged go left and number:1 go right -> threat:ranged side:both
    - (count | ignore | see | invisible) YOU? < if > LISTED | attack ->
    - (enemy | cards | play | they | so | comma)+ as YOU (be? invisible | not on track) -> you:object invisible
    - see < go ->
    - you:object < as > not ->
    - YOU not < YOU > take ->
    - threat:melee (and | or) your? BOTH_CARDS all? > deal | hit -> threat:melee
    - LISTED (comma | and | or | not)* teleport < to enemy ->
    - LISTED (comma | and | or | not)* < go? times:3 -> homing
    - both > pull | push ->
    - (shield | reflect | ^ | all | comma) < aim on YOU > THREAT ->
    - THREAT < comma? aim on YOU comma? -> you:object
    - THREAT < comma hit (up_to | on)? YOU comma -> you:object
    - (all | (all | any | not) enemy? (cards | attack)) < but > threat (END | can | hit | work | ignore | see) -> except
    - not < harm > (on | against) (threat | jump | teleport | it | this) -> work
    - not (deal | take) HARM < comma? not > HARM -> and
    - THREAT still? < (take | find) YOU -> hit you:object
    - nobody cards -> not cards
    - aim > on (you:object | self) ->
    - guard comma? only > from | against -> shield only
    - nothing but -> only
    - threat your > !(guard | shield) -> your {threat}

  mirror:
    - (other | opposite | nth:2) half (of? track)? -> across
    - (other | opposite | threat:ranged) SIDE (of | from)? (track | centre) -> across
    - (same | equal) distance (from (centre | it | they))? > (comma | but | on | by | and)* (across | other | opposite) -> mirror
    - across < (comma | on | and)* (same | equal) distance (from (centre | it | they))? -> mirror
    - (same | equal) (label | cell label) | label same -> mirror
    - across track? comma? < (equal | same distance | distance) (up_to | from | to) centre same? -> mirror
    - across (of? track)? comma? < same your cell label -> mirror
    - same cell > about centre | across -> mirror
    - reflect > cell (enemy | pawn | self) about -> mirror
    - mirror cell < enemy > about ->
    - same cell > (comma | but | on | of | with)* (across | other SIDE | opposite SIDE) -> mirror
    - cell with your label -> mirror
    - reflect > your cell | self -> mirror
    - opposite cell | cell opposite !(SIDE | side | to | PICK) -> mirror
    - mirror < comma? (label | as? your cell? | as? yours) ->
    - mirror (cell | on | but | comma | of | with | only)* < (other | opposite) SIDE -> across
    - (about | through | past) centre | about track -> about

  own cell:
    - PREP? number:1 (and same)? cell with they | with they on (number:1 | same) cell -> goal:onto they
    - share with they cell -> here
    - (on | to) (number:1 | same) (and same)? cell with > RANK | enemy -> goal:onto
    - PREP? number:1 (and same)? cell with YOU | PREP? number:1 with YOU cell -> here
    - with YOU (be | go)? on (number:1 | same | your | this)? cell -> here
    - (PREP? same cell | side:same | there same?) comma? (as | with | who | where) and? YOU be? -> here
    - (PREP? same cell | side:same | there same?) comma? (as | with | who | where) and? > A_FOE -> goal:onto
    - (enemy | all | be) < with YOU > END | take -> here
    - share (your | same | they)? cell (with YOU)? | share with YOU cell | YOU share cell with? -> here
    - PREP? cell comma? (on who | where | who)? YOU (be | stop | go) on? comma? > take | deal | END | number | HARM -> here
    - (with | from) your cell -> from_here
    - (through | past) your cell -> through you:object
    - (to | on) YOU on cell | on YOU on cell -> here
    - enemy < on they cell > not | take -> here
    - your and adjacent cell -> here cells:1
    - (on | to | of)? your (own | same)? cell | on own cell | on cell with YOU | to? where YOU be -> here
    - on same cell | comma same cell > !(with across) -> here
    - (on | to) this cell > !(comma? where) -> there
    - to YOU > here ->
    - (other | opposite | threat:ranged) (edge | end) -> edge:other

  sides:
    - AT? your? (left | right) SIDE? comma? and? AT? your? (left | right) SIDE? -> side:both
    - AT? your? (left | right) SIDE? or AT? your? (left | right) SIDE? -> side:aimed
    - on SIDE > side:aimed | side:both | left | right ->
    - PREP? (both | all | number:2) SIDE -> side:both
    - (with | from) any SIDE | PREP? either SIDE of YOU | (on | to) either SIDE -> side:either
    - PREP? (any | either) SIDE (YOU PICK)? -> side:aimed
    - PREP? SIDE comma? (opposite | back) (to | of | from)? your? PICK SIDE? -> side:opposite
    - PREP? (opposite | back | against) (to | of | from)? your? PICK SIDE? -> side:opposite
    - PREP? (opposite | other | back) SIDE -> side:opposite
    - PREP? this? SIDE comma? (on? who | where)? (of | on | by)? (your | YOU | CARD | oneself)* be? PICK (on? CARD | by? YOU | oneself)? -> side:aimed
    - PREP? (your | YOU)? PICK (by? YOU)? number:1? SIDE | PREP? number:1 PICK SIDE -> side:aimed
    - PREP? CARD (aim | SIDE) | PREP SIDE of? CARD -> side:aimed
    - (where | as | there comma? where) (YOU | CARD)? be? PICK CARD? -> side:aimed
    - (AT | of | as) (your | YOU)? PICK > !(A_FOE | cell) -> side:aimed
    - (^ | comma | so | several) < (your | YOU | oneself)* PICK oneself? > END -> side:aimed
    - PREP? (this | same | this same) SIDE -> side:same
    - by SIDE > !(to | of | from | A_FOE | centre | YOU) -> side:aimed
    - side:aimed < (YOU | oneself)? chosen > END ->
    - AT? your? left SIDE? -> side:left
    - AT? your? right SIDE? -> side:right
    - side:aimed < comma? if (YOU? (play | go | program) CARD? | program) > END ->
    - side:aimed < (comma? YOU? side:aimed)+ ->
    - side < (of | from) YOU > !(cell) ->
    - (on | by)? side:word (to | of)? > A_FOE | centre | edge | end | YOU -> toward
    - on? they side:word -> toward they
    - and > side:both ->
    - side:left comma? and (to | on)? (nearest | all)? (enemy | number:1)? side:right -> side:both
    - side:left comma? and (so | by)? number:1? (to | on)? all? (nearest | enemy)+ side:right > END | take | by | HARM -> side:both
    - side:left (take | by | number | HARM)+ < comma? and so all? (nearest | enemy)+ side:right > END -> comma and also nearest side:right
    - side:opposite < (number:1 | cards | YOU | aim | chosen | on | side:aimed)+ > END ->
    - either > side:aimed ->

  harm:
    - number (extra | also) > cell | step | HARM | health | point -> extra {number}
    - number less > HARM | health | point | cell -> less {number}
    - number? < point of? > HARM | health ->
    - instead < number:1? only > damage ->
    - number < of? your > damage not? (count | ignore) ->
    - number damage -> damage:{number}
    - number wounds -> wounds:{number}
    - damage:word comma? extra number > !(cell | step) -> extra damage:{number}
    - damage:word (comma | on)? (number | times) > END | FOE | here | to | by | nearest -> damage:{number} damage:{times}
    - wounds:word (comma | on)? (number | times) > END | FOE | here | to | by | nearest -> wounds:{number} wounds:{times}
    - instead of? (your | it)? usual? damage -> instead_damage:{damage}
    - instead of? (your | it)? usual? wounds -> instead_wounds:{wounds}
    - (^ | deal | take) only? damage < (comma | but | and)* not usual? wounds -> instead_wounds:{wounds}
    - not only deal? usual? damage comma? but (and | also)* deal? -> deal {damage} and
    - not deal only usual? damage comma? but (and | also)* deal? -> deal {damage} and
    - (besides | (extra | also) (to | of)? | except) (it | your)? usual damage -> besides
    - (besides | extra (to | of) | also to | except) (it | your | deal)? damage -> besides
    - ^ besides < comma ->
    - to (it | your)? usual? damage (from | of)? > your? threat | extra -> besides
    - extra deal? damage -> extra_damage:{damage}
    - extra deal? wounds -> extra_wounds:{wounds}
    - instead of? YOU | (comma | but)+ not (to | on)? YOU > END -> instead
    - (hit | HARM | harm) < not YOU comma? but -> instead
    - take (damage | wounds | harm | it) < comma? (and | but) YOU not > END -> instead
    - START < and? YOU comma? and > attacker | they -> shared
    - (attacker | they | take) (damage | wounds) < (comma? but? and (so YOU | also YOU) | comma? but? and? YOU also) > END -> shared
    - (YOU take both | YOU both take | both take) -> shared take
    - extra_wounds < and (it | your)? usual? damage:word > END ->
    - (wounds | damage) < was:1 > END ->
    - extra to they damage:word > wounds -> besides
    - (damage | extra_damage) .* < comma damage:word comma? but? not wounds:word > END ->
    - (wounds | extra_wounds) .* < comma wounds:word comma? but? not damage:word > END ->

  distance:
    - (on | to | with | from)? any distance | distance any -> fact:any_range
    - any_range -> fact:any_range
    - (on | with)? ((equal | same) (distance | nearest | nearer) | number:1 distance) (from YOU | to YOU)? | distance (be | enemy | up_to | to)* (same | equal) -> equal
    - through number:1? cell > !(enemy | (this | who) be | with enemy) -> cells:2
    - through number:1 > !(cell) -> cells:2
    - through number (cell | step)? -> beyond:{number}
    - on? distance of? number (cell | step)? -> cells:{number}
    - (number | times) (cell | step) -> cells:{number} cells:{times}
    - nth (from YOU)? cell -> cells:{nth}
    - (past | on)? (cells:1 | cell) (up_to | before) > A_FOE -> goal:beside
    - (on | to)? ((adjacent | next) cell | cell? adjacent) (to | with | from)? > A_FOE -> goal:beside
    - (adjacent | next) cell (to | with | from) YOU | cell? adjacent (to | with) YOU -> beside_you
    - (adjacent | next) cell | cell adjacent -> cells:1
    - past > cells !(up_to | before) ->
    - (within | on? radius) of? > cells | number -> upto
    - (away | past | from | out | behind) of? ((edge | end) (of? track)? | track) -> off_track
    - (edge | end) < of? track ->
    - (edge | end) < cell ->
    - centre < (cell | of? track) ->
    - comma? but? only? (if | while) (up_to | to)? they be? > upto | atleast | beside_you -> comma only
    - stop ((cells:1 | cell)? short (of (they | it | enemy))? | goal:beside (they | enemy)) -> stop_short
    - comma? (and | but)? not on they cell? > END ->
    - (where | on cell where) (it | threat:grenade | they) (go | throw | pass | hit) > END | take -> there
    - on distance > upto | atleast ->
    - (cells | number) away? or (less | nearer) -> upto cells:{cells} cells:{number}
    - (on | to) cell short of > A_FOE -> goal:beside
    - comma? cells:1 short of they > END ->

  time:
    - (until | up_to) end of? this? (step | phase) | (for | during) (number:1 | all | all_of)? step -> fact:lasts_step
    - (on | for | during)? this (step | phase) -> fact:lasts_step
    - (until | up_to) end of? this? round | (for | on | during)? (all_of | rest of) this? round -> fact:lasts_round
    - (on | for | during)? this round -> this_round
    - (comma | ^) < (first | nth) (jump | go)? be? usual > END -> as_usual
    - (on | for | of | during | past)? (all | any) round | (on | for | of | during | past) round -> each_round
    - (on | for | of | during | past) (all_of | all)? game -> each_game
    - (on | of) (your | all)? program ->
    - (first | nth | last) (go | jump | walk_or_jump | cards | times | or)* < this_round -> each_round
    - this_round -> fact:lasts_round
    - only > fact ->
    - (comma | but) < not only? fact:lasts_round -> denied:lasts_round
    - (comma | but) < not only? fact:lasts_step > END -> denied:lasts_step

  stances:
    - (while | during | on) jump | while YOU be? (on? jump | airborne) | while airborne -> while:dodge
    - while:dodge > it? (not | also)? work END -> jump
    - enemy (on | who)? (airborne | while:dodge) | enemy who jump > !(through | past) -> stance:dodge
    - (jump | airborne) enemy -> stance:dodge
    - (past | over | ignore) < all? enemy jump > END -> stance:dodge
    - comma? if (they | enemy) be? not (while:dodge | jump | airborne) -> comma except stance:dodge
    - even (they | enemy) be? (while:dodge | jump | airborne) -> even stance:dodge
    - even (if | or not)? YOU? not (be | on)* guard | even guard (with YOU)? not | guard or not guard | even YOU be guard > END -> unguarded
    - if ((they | enemy) be? (while:dodge | jump | airborne) | stance:dodge) (so | comma)* (threat:ranged | it)? (pass | go) (further | past | over | on | behind | they | next | enemy | all | to | be)+ > END -> stance:dodge ignore
    - stance:dodge < (comma | and)? (hit)? (on | to) (all? enemy | next enemy?) (be? behind they?)? > END ->
    - enemy (on | with | under | who play? | play) guard | guard enemy > not | take | END | be -> stance:guard
    - enemy (on | with | under | who play? | play)? invisible | invisible enemy -> stance:invisible
    - stance < enemy ->
    - (RANK | all | to) < not stance -> without:{stance} enemy
    - RANK < see > enemy -> without:invisible
    - (hit | even | work) < (by | on)? invisible (enemy | number:1)? -> stance:invisible
    - attack:blow comma > threat -> threat:melee
    - guard > (from | against) !((threat | they | it) it? not? (shield | work)) -> shield
    - work (against | on | from) > (all | any)? (THREAT | jump | teleport | push | times) -> work_on
    - (against | on | from | with) (threat | jump | teleport | push | times) (AND (against | on | from)? threat)* (it | this)? (also | not)? < work -> work_on
    - (go | pass | turn_time | take)? miss? (past | through | over | under) YOU -> pass_by you:object
    - pass YOU by > !(THREAT | cells) -> pass_by you:object
    - pass you > turn | be | END | take | stop | go -> pass_by you:object
    - comma < invisible > also | not hit -> stance:invisible
    - who while:dodge they -> stance:dodge
    - THREAT (you:object)? < (pass | go)? (past | over) > END | and -> pass_by
    - (shoot | attack | THREAT) (on? YOU)? (so | comma)+ < past > END -> miss
    - jump over > (all | any)? THREAT -> shield
    - you:object not > for | on track -> you:object invisible
    - for (enemy | cards) < you:object not > END -> you:object invisible
    - except (YOU | self) ->
    - (comma | but)+ YOU comma? not > END -> instead
    - except comma? (PREP | against)* threat (AND (PREP | against)? threat)* -> except:{threat}
    - except push -> except:push
    - except < AND pull -> except:hook
    - except < AND push -> except:push
    - except < AND teleport -> except:teleport
    - go (and | or) (your? first)? jump | jump (and | or) (your? first)? go -> walk_or_jump
    - (cards go | go cards) -> go
    - (cards jump | jump cards) -> jump
    - if (number:1? they | enemy) (be | on)* guard also? (so | comma)? -> comma stance:guard
    - if (number:1? they | enemy) be? (while:dodge | jump | airborne) (so | comma)? -> comma stance:dodge
    - (enemy | who) be jump -> stance:dodge
    - YOU not hit < and (pass | go) further -> comma threat:ranged pass further
    - pass further < comma? as YOU not > END ->

  ties:
    - (of | from) (number:2 | several) (equal | they)? (enemy | cell)? > comma? (they | take | chosen | play | go | on | to) -> if equal
    - (of | from) (number:2 | several | cells:2) (equal | they)? (enemy | cell)? -> if equal
    - (on | if) be? equal -> if equal
    - comma < equal comma:colon -> if equal comma
    - START < equal > comma? (send | go | to | toward) -> if equal
    - (to | on | toward)? (they | this | number:1 | enemy | cell | cells:1)* comma? who? be? (nearer | nearest) (to | of)? centre -> tie_break:centre
    - (to | on | toward)? (they | this | number:1 | enemy | cell | cells:1)* comma? who? be? (extra | most) centre number:1? -> tie_break:centre
    - (to | on | toward)? (they | this | number:1 | enemy | cell | cells:1)* comma? who? be? ((further | farthest) from centre | nearer to? edge) -> tie_break:outward

  facts:  # Asides that need no frame. `fact:x` and `denied:x` are tested in claims/remarks/.
    - threat < be? except > END -> excepted
    - threat excepted -> except:{threat}
    - across (SMALL | cell | comma)* < with label on? (number (extra | less) | (extra | less) number) your? > END -> mirror comma denied:keeps_number
    - ^ (YOU take (extra_wounds | extra_damage) from threat | threat enemy deal you:object (extra_wounds | extra_damage)) > END -> fact:changes_harm_taken
    - enemy take HARM < but you > HARM -> comma you take
    - stop_short < cell > END ->
    - stance:dodge (threat:ranged | it)? not hit < and pass further > END ->
    - (to | toward) RANK enemy side? < comma (and | then)? go goal:beside they cell? > END -> comma stop_short
    - (comma | but) < teleport here not can > END -> teleport turn here
    - ^ only? first (threat | attack) (each_round | each_game) > deal -> fact:wears_off {threat} {attack}
    - (threat | attacker) (SMALL | threat)* < times:2 comma (so | they take | attacker threat?) > wounds:2 ->
    - but threat < still > END -> still hit you:object
    - times:2 (be | go? as) times:3 (comma | but | and)+ times:3 (be | as) times:4 > END -> extra cells:1
    - (go | jump) round > times | extra | further | on -> {go} {jump} each_round
    - (extra_wounds | extra_damage) < to (it | your)? usual? damage:word > END ->
    - if < it be > upto -> they
    - take guard shield -> guard
    - jump stay > END -> denied:you_move
    - redirect < jump > not turn ->
    - mirror (SMALL | cell | across)* < comma (from | with) number side to number side ->
    - if (pass | throw | it | go)* off_track (so | comma) < nobody > END -> miss
    - if edge (so | comma) < be:you on edge > END -> stop
    - if (pass | hit) threat so? (HARM | take | you)+ > END -> {threat} hit you:object {damage} {wounds}
    - (and | so | comma) < go you:object > but | on -> you go
    - if threat (wounds | harm) you:object comma attacker take HARM < also > END -> shared
    - if (with enemy be:you | (you | self) with enemy be?) > so | comma -> if enemy here
    - (to | toward) RANK enemy side? < here > END | teleport | go -> goal:onto they
    - off_track (comma | so)? < past > END -> miss
    - take (wounds | damage) < comma but YOU comma? (nobody | nothing | not) > END -> instead
    - threat:ranged side < through > END -> fact:pierces
    - cells < of you -> from_you
    - comma < times or times comma:close? > END ->
    - ^ all enemy? here > be? invisible -> fact:covers_others you:object
    - YOU < and all enemy? here comma? > invisible -> fact:covers_others
    - only your? first threat (each_round | each_game) -> fact:wears_off {threat}
    - (comma | ^) but? < only (first (each_round | round) | once round) > END -> only_first
    - (comma | ^) but? < only (first each_game | once game) > END -> only_once
    - ^ (other | rest | all enemy?) here also shield > END -> fact:covers_others
    - (you:object | to_you | to YOU | from YOU) < (and | or) (to | from)? all? enemy here > END -> fact:covers_others
    - (enemy | all) here < comma even YOU comma > take -> shared
    - (threat | hit) < (be? extra | extra on threat) comma > (not damage but)? damage and wounds -> {threat}
    - not deal damage but > damage and wounds -> deal
    - ^ instead_damage > your? threat deal damage and wounds ->
    - go whole < even (they | enemy) be? (adjacent | nearer) > END ->
    - wounds < (comma | but | and)* not (damage:word) > END ->
    - ^ your? threat < (with YOU)? be? extra > END ->
    - you:object (not | go | hit | harm)* < and (by | on | for)? (all | enemy)+ here also? > END -> comma fact:covers_others
    - YOU < and all? enemy here comma? > be | not | shield | count -> fact:covers_others
    - (this | it) be not go (comma so)? ->
    - ^ (if YOU?)? (during | while)? your? (first (jump | go) each_round | first each_round (jump | go)) comma? also? > deal HARM | shield | YOU shield | enemy here -> it
    - not (by | on)? you:object comma? not (by | on)? (all | any)? (others | enemy) here > END -> you:object fact:covers_others
    - comma? both? for? your? (score | tally) comma? and for? draft also? comma:close? > END -> score fact:changes_draft
    - (deal | hit) < HARM to YOU > END -> you:object {damage} {wounds}
    - from threat YOU take > HARM | double -> {threat} deal you:object
    - threat (who)? deal you:object < double damage -> damage:2
    - and (they | YOU) comma? and > attacker -> shared
    - all? enemy YOU go on > END -> enemy here
    - (all? enemy)? on who YOU? go > END | they -> enemy here
    - (comma | semi | ^) < not > (comma | so) (stay | YOU | oneself | go) -> if nobody
    - RANK > edge | end | centre ->
    - and < on end -> then
    - (goal:onto | to | toward) RANK enemy side? < comma (end | go)? here > END -> goal:onto they
    - here < with YOU > comma | take ->
    - enemy < stay > here ->
    - here < or adjacent to it -> cells:1
    - (wounds | harm | hit) < not (they | YOU) comma? but oneself? > attacker -> instead
    - attacker < and not YOU > END -> instead
    - if (they | enemy)? number:2 > comma | so -> if equal
    - if number:2 enemy? be? equal -> if equal

  goals:
    - (on | to) (cell (of | to | with | be by | comma? where be?)? | where be?) > A_FOE -> goal:onto
    - (on | to) RANK cell enemy -> goal:onto {nearest} {farthest} enemy
    - (on | to) (RANK? enemy | they) cell -> goal:onto {nearest} {farthest} {enemy} {they}
    - (on | to)? behind > A_FOE -> goal:behind
    - (away | further)? from > A_FOE -> goal:from
    - (away | further)? from centre -> from_centre
    - (away | further)? from YOU -> from_you
    - (to | toward) YOU | nearer to YOU -> to_you
    - (toward | nearer to) > A_FOE -> goal:toward
    - (to | up_to) > A_FOE -> goal:to
    - (jump | teleport | go | pull:grapple) cells? < on > A_FOE -> goal:to
    - cells < goal:onto > A_FOE -> goal:toward
    - go < side:same > goal:onto they ->
    - goal:to they < on cell > END ->
    - comma < end > goal:onto -> go
    - pull (RANK | all | enemy | side | from | there)+ < goal:onto they -> here
    - HARM (goal:to | all | enemy | by | comma | be)+ < goal:onto they -> here
    - hit all? enemy < goal:onto they -> here
    - threat:ranged stop < goal:onto they -> here
    - enemy comma? < share with they -> here
