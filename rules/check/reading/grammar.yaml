# How senses join into phrases, in any language. Each rule is applied once, from the top down.
#
#   before < senses > after -> result
#
# `before` and `after` are optional, and stay as they are. Patterns use ( | ) ? * + ^ $ as regular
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
  STRIKE: shoot | attack | hit | throw
  LISTED: threat | push | pull | homing | teleport
  SMALL: you | they | it | this | your | on | to | of | for | by | with | be | can | all | any | there | still
  BOTH_CARDS: threat:melee (and | with) guard

rules:
  labels:
    - (^ | semi) < (go | attack) comma:colon > you | all | RANK | enemy | go | teleport | push | pull | jump | if ->
    - oneself > close | far | RANK -> most
    - (^ | comma) < (where | there comma? where) CARD aim there and? -> side:aimed
    - where < oneself > PICK -> you
    - (so | not | nobody | comma | otherwise | centre) < be:you > END -> stay
    - (so | comma | and | but) < (you | oneself) be:you > END -> not go
    - (RANK | number:1 | all | any | who) < (from | of) > enemy ->
    - RANK < (from | of) they -> enemy
    - anywhere -> denied:aimed
    - through through -> through
    - your enemy > not (on track | END) -> self
    - (^ | semi) < (reflect | chosen number:1) comma:colon > if | enemy | attacker | deal | hit | go ->
    - (shield | invisible | guard | attack | harm) < on number:1 step > END -> fact:lasts_step
    - until this? round end -> fact:lasts_round
    - PICK < (end | edge) (of track)? -> side:word
    - comma? (on | to) who (aim CARD | CARD aim) | CARD aim (on | to) > END | and -> side:aimed
    - toward (this | same) (end | edge) (of track)? -> side:same
    - side:word opposite number:1? YOU? (aim | chosen) (on | to)? -> opposite chosen side:word
    - (while | during) (be | go)? this? step be? > END | comma | you | THREAT -> fact:lasts_step
    - until this? step end -> fact:lasts_step
    - track edge -> edge
    - (on | of) cell? number:0 > !(cell | HARM) -> on centre

  numbers:
    - number < be > go | jump -> ordinal
    - number < (extra | also)? number:1 > HARM | health -> {extra}
    - number ordinal -> nth:{number}
    - over > to | here | on ->
    - nth:1 -> first
    - ^ first comma ->
    - number times > !(number) -> {number}
    - times number -> times:{number}
    - times > cell | step | HARM -> number:{times}
    - (comma | HARM | guard | attack | YOU | cell) < plus > number (HARM | point) -> and
    - plus > !(number | extra) -> and
    - plus extra? -> extra
    - minus -> less
    - number:1 or > number -> upto
    - ^ number:1 > (go | jump) (on round)? plus -> first
    - from number (to | up_to) > number -> upto
    - (up_to | but? not further (as | of)? with?) > number -> upto
    - double (further | extra) -> double
    - go < (all | all_of) number (cell | step)? > END | even -> whole:{number}
    - (all | all_of) > number (cell | step) ->
    - instead of? number cell? > END -> was:{number}
    - (comma | but)+ not on? (number | times) cell? > END -> was:{number} was:{times}

  pawns:
    - your own? pawn | pawn of? your -> self
    - enemy of? pawn | pawn of? enemy -> {enemy}
    - this pawn -> pawn
    - other (pawn | enemy) | (pawn | enemy) other > !(side | half | cell) -> enemy
    - all < (other | rest | others) > on | with | share | here | who | take -> enemy
    - (all | any | RANK | first | push | pull | through | past | several | to | toward | close | far) < pawn -> enemy
    - pawn > comma? (who | on your | on same | with YOU | share) -> enemy
    - your > RANK? enemy ->
    - (^ pawn | this? pawn (take | be | can)) (go | jump | take | extra | number | cell | on | first | all | round)* < they > first | go | jump | damage | score -> your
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
    - they oneself > !(take | and | HARM) -> you
    - they enemy -> enemy
    - number:2 < they > cell ->
    - enemy enemy -> enemy
    - (all | any) < comma? who be? > on | with | share | adjacent | through | be -> enemy
    - enemy comma? who be? > !(go | try | jump | shoot | attack | hit | deal | THREAT | close | far) -> {enemy}
    - RANK < number:1 > !(step | HARM | point | enemy) -> enemy
    - RANK < cell (with | where be?) enemy -> cell enemy
    - enemy < if they be? > on | here | share ->
    - comma? (and | but)? not only? RANK enemy? > END ->
    - all < (rest | other) > enemy ->
    - RANK < be cell -> cell
    - (all | any)? enemy (on | with | from) RANK cell > !(enemy) -> all {nearest} {farthest} enemy
    - (on | to) (RANK | first) cell (SIDE | there | this | same | PICK | PREP)* < comma? (this | who)? be enemy -> occupied
    - (on | to) < (nearest | first) cell > (SIDE | there | this | same | PICK | PREP)* occupied -> cell nearest enemy
    - occupied ->
    - (on | to) (this | your)? your > END | so | stay -> here
    - share your > END -> here
    - (on | with) cell self -> on your cell
    - (through | past) cell self -> through your cell
    - there comma? where be > A_FOE -> on cell
    - ^ cell > self | RANK | enemy | all -> go
    - (self | enemy) be < cell > on -> go

  threats:
    - (close | far | threat) AND (close | far | threat) (attack | fight) -> {close} {far} {threat}
    - (close | far) (attack | fight) | attack (of | on)? (close | far) fight? > !(attack) -> {close} {far}
    - (close | far) < attack ->
    - close > !(to (YOU | centre)) -> threat:melee
    - far > !(from centre) -> threat:ranged
    - attack (on | from | with) distance | (attack | HARM | harm) from afar -> threat:ranged
    - threat < (attack | fight | cards) ->
    - (attack | cards) > threat ->
    - both attack | number:2 attack -> threat:melee threat:ranged
    - shot -> threat:ranged
    - (comma | and | from | by | against | all | any | ^ | shield | reflect) < enemy of? > THREAT ->
    - cards < (of | from)? (all | other)? enemy ->
    - attack < (of | from)? enemy:object > not | hit | miss | pass | ignore | work | comma | END | on YOU | by YOU ->
    - (this | your) cards -> it
    - (other | rest) > cards | attack | threat ->
    - all (other | rest | others) > hit | work | not | miss | ignore -> others
    - (THREAT | HARM) < comma? (who | this)? be? (aim | go | pass | hit | shoot)? (on | by | against | to)? YOU comma? > go | pass | hit | reflect | turn | send | be | HARM | harm | deal (it | harm) -> you:object
    - if cards not threat -> cards except:{threat}
    - threat (AND? threat)+ comma nobody of (it | they) -> {threat} not
    - (see | hit) or enemy > you -> see
    - (attacker | hit | attack | shoot | harm | HARM | miss | see | ignore | through | past | against | push | pull | deal | shield | count | go | turn) not? < you > !(go | take | be | can | not) -> you:object
    - (on | to | toward | over | under | from) < you > !(go | take | be | can | PICK) -> you:object
    - you > (not | can | still)* be (not | can | still)* (hit | attack | threat | harm | HARM | see | push | pull | shoot) -> you:object
    - (attack | threat) < you > not (harm | HARM) -> you:object
    - not deal? only (HARM) comma? but (and | also)? -> deal {damage} {wounds} and
    - nothing but | nothing except -> only
    - HARM (from THREAT)? < not take YOU but -> instead take
    - take not -> not take
    - deal not -> not deal
    - (all? enemy comma? who | all enemy | who) shoot > (on | by)? you | END | take | HARM -> attacker threat:ranged
    - (all? enemy comma? who | all enemy | who) (attack | hit) > (on | by)? you | END | take | HARM -> attacker
    - attacker threat? < you > take -> you:object
    - comma < not even -> even
    - nothing > against | (on | from) THREAT -> not shield
    - comma? (even | or) (for | on)? cards? BOTH_CARDS comma:close? ->
    - comma (and | for | on)? BOTH_CARDS (also | count (also | as guard | as threat:melee)?) comma:close? ->
    - who (on | by)? YOU shoot -> attacker threat:ranged
    - who (on | by)? YOU (hit | attack) -> attacker
    - (all? enemy who | all enemy | who) threat YOU -> attacker {threat}
    - (on | to | deal | HARM) < enemy who? (play (they | it) | (they | it) play) > END -> attacker
    - (threat | attack) be? < mirror > !(cell) -> reflect
    - mirror > threat | attack -> reflect
    - (count | ignore | see | invisible) YOU? < if > LISTED | attack ->
    - (enemy | cards | play | they | so | comma)+ as YOU (be? invisible | not on track) -> you:object invisible
    - enemy? (go and attack | attack and go) > END | not | ignore -> cards
    - see < go ->
    - you:object < as > not ->
    - ignore < self -> you:object
    - YOU not < YOU > take ->
    - your? first (jump | go) (on | of)? (all | any)? round > deal | shield -> it
    - LISTED (comma | and | or)* teleport < to enemy ->
    - LISTED (comma | and | or)* < go times:3 -> homing
    - both > pull | push ->
    - (shield | reflect | ^ | all | comma) < aim on YOU > THREAT ->
    - THREAT < comma? aim on YOU comma? -> you:object
    - THREAT < comma hit (up_to | on)? YOU comma -> you:object
    - (all | any) cards < but > threat -> except
    - not < harm > (on | against) (threat | jump | teleport | it | this) -> work
    - not (deal | take) < not > HARM ->
    - not (deal | take) HARM < comma? not > HARM -> and
    - THREAT still? < (take | find) YOU -> hit you:object
    - nobody cards -> not cards

  mirror:
    - (other | opposite | nth:2) half (of? track)? -> across
    - (other | opposite | threat:ranged) SIDE (of | from)? (track | centre) -> across
    - (same | equal) distance (from (centre | it | they))? > (comma | but | on | by | and)* (across | other | opposite) -> mirror
    - across < (comma | on | and)* (same | equal) distance (from (centre | it | they))? -> mirror
    - (same | equal) (label | cell label) | label same -> mirror
    - same cell > (comma | but | on | of | with)* (across | other SIDE | opposite SIDE) -> mirror
    - cell with your label -> mirror
    - reflect > your cell | self -> mirror
    - opposite cell | cell opposite -> mirror
    - mirror < comma? (label | as? your cell? | as? yours) ->
    - mirror (cell | on | but | comma | of | with | only)* < (other | opposite) SIDE -> across
    - (other | opposite) SIDE > (cell | on | but | comma | of | with | to)* mirror -> across
    - (about | through | past) centre | about track -> about

  own cell:
    - on (this | same)+ cell (comma | but | only)* > on across -> mirror
    - (on | to) (number:1 | same) (and same)? cell with > RANK | enemy -> goal:onto
    - PREP? number:1 (and same)? cell with they | with they on (number:1 | same) cell -> goal:onto they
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
    - adjacent (to | with) your cell -> adjacent to you
    - mirror < your cell ->
    - enemy < on they cell > not | take -> here
    - your and adjacent cell -> here cells:1
    - (other | opposite) > edge | end ->
    - (on | to | of)? your (own | same)? cell | on own cell | on cell with YOU | to? where YOU be -> here
    - on same cell | comma same cell > !(with across) -> here
    - (on | to) this cell > !(comma? where) -> there
    - here < comma? (with YOU | here) ->
    - to YOU > here ->

  sides:
    - either > left | right | AT (left | right) ->
    - AT? your? (left | right) SIDE? comma? and? AT? your? (left | right) SIDE? -> side:both
    - AT? your? (left | right) SIDE? or AT? your? (left | right) SIDE? -> side:aimed
    - on SIDE > side:aimed | side:both | left | right ->
    - toward (end | edge) YOU? PICK -> side:aimed
    - PICK < PREP? any SIDE (go | jump | shoot | throw | push)? -> side:word
    - PREP? (both | all | number:2) SIDE -> side:both
    - (with | from) any SIDE | PREP? either SIDE of YOU | (on | to) either SIDE -> side:either
    - PREP? (any | either) SIDE (YOU PICK)? -> side:aimed
    - PREP? SIDE comma? (opposite | back) (to | of | from)? your? PICK SIDE? -> side:opposite
    - PREP? (opposite | back | against) (to | of | from)? your? PICK SIDE? -> side:opposite
    - PREP? (opposite | other | back) SIDE (to | of | from)? your? PICK -> side:opposite
    - PREP? (opposite | other | back) SIDE > from A_FOE -> away
    - PREP? (opposite | other | back) SIDE -> side:opposite
    - PREP? this? SIDE comma? (on? who | where)? (of | on | by)? (your | YOU | CARD | oneself)* be? PICK (on? CARD | by? YOU | oneself)? -> side:aimed
    - PREP? (your | YOU)? PICK (by? YOU)? number:1? SIDE | PREP? number:1 PICK SIDE -> side:aimed
    - PREP? CARD (aim | SIDE) | PREP SIDE of? CARD -> side:aimed
    - (where | as | there comma? where) (YOU | CARD)? be? PICK CARD? -> side:aimed
    - (AT | of | as) (your | YOU)? PICK > !(A_FOE | cell) -> side:aimed
    - (^ | comma | so | several) < (your | YOU | oneself)* PICK oneself? > END -> side:aimed
    - ^ aim > SIDE -> 
    - PREP? (this | same | this same) SIDE -> side:same
    - PREP? number:1 SIDE -> side:aimed
    - AT? your? left SIDE? -> side:left
    - AT? your? right SIDE? -> side:right
    - side:aimed < if (YOU? (play | go | program) CARD? | program) ->
    - side:either comma? side:aimed -> side:aimed
    - side:aimed < (comma? YOU? side:aimed)+ ->
    - side:both < comma? side:both ->
    - SIDE comma > to A_FOE | toward ->
    - side < (of | from) YOU > !(cell) ->
    - (on | by)? side:word (to | of)? > A_FOE | centre | edge | end | YOU -> toward
    - on? they side:word -> toward they
    - (on | by)? side:word > from -> away
    - and > side:both ->
    - side:left comma? and (to | on)? (nearest | all)? (enemy | number:1)? side:right -> side:both
    - side:right comma? and (to | on)? (nearest | all)? (enemy | number:1)? side:left -> side:both
    - side:left comma? and (so | by)? number:1? (to | on)? all? (nearest | enemy)+ side:right > END | take | by | HARM -> side:both
    - side:left (take | by | number | HARM)+ < comma? and so all? (nearest | enemy)+ side:right > END -> comma and also nearest side:right
    - on side:word (of? (threat:ranged | shoot)) | on go threat:ranged ->

  harm:
    - number (extra | also) > cell | step | HARM | health | point -> extra {number}
    - number less > HARM | health | point | cell -> less {number}
    - number? < point of? > HARM | health ->
    - lose (on | by)? number health -> take damage:{number}
    - less number health > FOE | here | to -> damage:{number}
    - deal < (on | by)? number health -> damage:{number}
    - number damage -> damage:{number}
    - number wounds -> wounds:{number}
    - damage:word comma? extra number > !(cell | step) -> extra damage:{number}
    - wounds:word comma? extra number > !(cell | step) -> extra wounds:{number}
    - damage:word (comma | on)? (number | times) > END | FOE | here | to | nearest -> damage:{number} damage:{times}
    - wounds:word (comma | on)? (number | times) > END | FOE | here | to | nearest -> wounds:{number} wounds:{times}
    - instead of? (your | it)? usual? damage -> instead_damage:{damage}
    - instead of? (your | it)? usual? wounds -> instead_wounds:{wounds}
    - (^ | deal | take | by) wounds < (comma | but | and)* not usual? damage -> instead_damage:{damage}
    - (^ | deal | take) only? damage < (comma | but | and)* not usual? wounds -> instead_wounds:{wounds}
    - not only deal? usual? damage comma? but (and | also)* deal? -> deal {damage} and
    - not deal only usual? damage comma? but (and | also)* deal? -> deal {damage} and
    - (besides | (extra | also) (to | of)? | except) (it | your)? usual damage -> besides
    - (besides | extra (to | of) | also to | except) (it | your)? damage -> besides
    - wounds < and (it | your)? usual damage -> besides
    - ^ besides < comma ->
    - to (it | your)? usual? damage (from | of)? > your? threat | extra -> besides
    - extra deal? damage -> extra_damage:{damage}
    - extra deal? wounds -> extra_wounds:{wounds}
    - instead of? YOU | (comma | but)+ not (to | on)? YOU > END -> instead
    - (hit | HARM | harm) < not YOU comma? but -> instead
    - instead < take (damage | wounds) > END ->
    - take (damage | wounds | harm | it) < comma? (and | but) YOU not > END -> instead
    - START < and? YOU comma? and > attacker | they -> shared
    - (attacker | they) < comma? and YOU > take | all | both -> shared
    - (attacker | they) (take | damage | wounds | you | fact | threat | this | step)+ < comma? and (so YOU | also YOU | YOU also) > END -> shared
    - (YOU take both | YOU both take | both take) -> shared take

  distance:
    - (jump | go) < over > number -> through
    - (on | to | with | from)? any distance | distance any -> fact:any_range
    - any_range -> fact:any_range
    - (on | with)? ((equal | same) (distance | nearest | nearer) | number:1 distance) (from YOU | to YOU)? | distance (be | enemy | up_to | to)* (same | equal) -> equal
    - through number:1? cell | through number:1 > !(cell) -> cells:2
    - through number (cell | step)? -> beyond:{number}
    - on? distance of? number (cell | step)? -> cells:{number}
    - (number | times) (cell | step) -> cells:{number} cells:{times}
    - next cell but number:1 | not by adjacent but (by | on) next cell -> cells:2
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
    - (on | to) cell number:0 -> to centre
    - on distance > upto | atleast ->
    - (cells | number) away? or (less | nearer) -> upto cells:{cells} cells:{number}
    - (cells | number) away? or (extra | further) -> atleast cells:{cells} cells:{number}
    - comma? but? only? (if | while) (up_to | to)? they be? > upto | atleast | beside_you -> comma only
    - stop (cells:1 | cell)? short (of (they | it | enemy))? -> stop_short
    - comma? (and | but)? not on they cell? > END ->
    - on nth (from | of) they -> there
    - (where | on cell where) (it | threat:grenade | they) (go | throw | pass | hit) > END | take -> there
    - (where | on cell where) YOU go > END | take -> here
    - go cells < (after | behind) they -> side:same

  time:
    - (until | up_to) end of? this? (step | phase) | (for | during) (number:1 | all | all_of)? step -> fact:lasts_step
    - (on | for | during)? this (step | phase) -> fact:lasts_step
    - (until | up_to) end of? this? round | (for | on | during)? (all_of | rest of) this? round -> fact:lasts_round
    - (until | up_to) end of? (this | your)? turn_time | (on | for | during)? this turn_time -> lasts:turn
    - (until | up_to) begin? of? (your | YOU)? play? next your? (cards | turn_time) (begin | be? play)? -> lasts:card
    - (on | for | during)? this round -> this_round
    - comma < (first | nth) (jump | go)? usual > END -> as_usual
    - (on | for | of | during | past)? (all | any) round | (on | for | of | during | past) round -> each_round
    - (on | for | of | during | past) (all_of | all)? game -> each_game
    - (on | of) (your | all)? program ->
    - (first | nth | last) (go | jump | walk_or_jump | cards | times | or)* < this_round -> each_round
    - this_round -> fact:lasts_round
    - lasts:turn -> fact:lasts_turn
    - lasts:card -> fact:lasts_card

  stances:
    - (while | during | on) jump | while YOU be? (on? jump | airborne) | while airborne -> while:dodge
    - while:dodge > it? (not | also)? work END -> jump
    - enemy (on | who)? (airborne | while:dodge) | enemy who jump > !(through | past) -> stance:dodge
    - (jump | airborne) enemy -> stance:dodge
    - threat:ranged < (on | to) YOU stop -> stop here
    - comma? if (they | enemy) be? not (while:dodge | jump | airborne) -> comma except stance:dodge
    - even (they | enemy) be? (while:dodge | jump | airborne) -> even stance:dodge
    - even (if | or not)? YOU? not (be | on)* guard | guard or not guard | even YOU be guard > END -> unguarded
    - if (they | enemy) be? (while:dodge | jump | airborne) (so | comma)* (threat:ranged | it)? (pass | go) (further | past | over | on | behind | they | next | enemy | all | to | be)+ > END -> stance:dodge ignore
    - stance:dodge < (comma | and)? (hit)? (on | to) (all? enemy | next enemy?) (be? behind they?)? > END ->
    - enemy (on | with | under | who play? | play) guard | guard enemy > not | take | END | be -> stance:guard
    - enemy (on | with | under | who play? | play)? invisible | invisible enemy -> stance:invisible
    - enemy (on | with | under | who play? | play) redirect -> stance:redirect
    - enemy (on | with | under | who play? | play) reflect -> stance:reflect
    - stance < enemy ->
    - (RANK | all | to) < not stance -> without:{stance} enemy
    - enemy < who? be? not (jump | airborne | while:dodge) -> without:dodge
    - RANK < see > enemy -> without:invisible
    - (hit | even | work) < (by | on)? invisible (enemy | number:1)? -> stance:invisible
    - guard > (from | against) !((threat | they | it) it? not? (shield | work)) -> shield
    - guard (from | against) threat it? not? < work -> shield
    - work (against | on | from) > (all | any)? (THREAT | jump | teleport | push | times) -> work_on
    - (against | on | from | with) (threat | jump | teleport | push | times) (AND (against | on | from)? threat)* (it | this)? (also | not)? < work -> work_on
    - (go | pass | turn_time | take)? miss? (past | through | over | under) YOU -> pass_by you:object
    - pass YOU by > !(THREAT | cells) -> pass_by you:object
    - pass you > turn | be | END | take | stop | go -> pass_by you:object
    - comma < invisible > also -> stance:invisible
    - THREAT (you:object)? < (pass | go)? (past | over) > END | and -> pass_by
    - (shoot | attack | THREAT) (on? YOU)? (so | comma)+ < past > END -> miss
    - jump over > (all | any)? THREAT -> shield
    - you:object not > for | on track -> you:object invisible
    - for (enemy | cards) < you:object not > END -> you:object invisible
    - except (YOU | self) ->
    - (comma | but)+ YOU comma? not > END -> instead
    - invisible < comma for (homing | threat | push | pull | teleport | comma | and | to enemy)+ > END ->
    - (YOU | as) not on track -> invisible
    - except comma? (PREP | against)* threat (AND (PREP | against)? threat)* -> except:{threat}
    - except < AND push -> except:push
    - except < AND teleport -> except:teleport
    - go (and | or) jump | jump (and | or) go -> walk_or_jump
    - (cards go | go cards) -> go
    - (cards jump | jump cards) -> jump

  ties:
    - (of | from) (number:2 | several) (equal | they)? (enemy | cell)? > comma? (they | take | chosen | play | go | on | to) -> if equal
    - (of | from) (number:2 | several | cells:2) (equal | they)? (enemy | cell)? -> if equal
    - (on | if) be? equal -> if equal
    - START < equal > comma? (send | go | to | toward) -> if equal
    - (to | on | toward)? (they | this | number:1 | enemy | cell | cells:1)* comma? who? be? (nearer | nearest) (to | of)? centre -> tie_break:centre
    - (to | on | toward)? (they | this | number:1 | enemy | cell | cells:1)* comma? who? be? (extra | most) centre number:1? -> tie_break:centre
    - (to | on | toward)? (they | this | number:1 | enemy | cell | cells:1)* comma? who? be? ((further | farthest) from centre | nearer to? edge) -> tie_break:outward

  facts:
    - not can? MOVE? (through | past | over) (all | any)? (enemy | they) -> denied:passes_pawns
    - (^ | comma | but | and | you | self) < stop (if YOU? (hit | go) | on | before | goal:beside | to) (nearest? enemy | they) cell? -> denied:passes_pawns
    - (even if? YOU? | YOU? can)? MOVE? freely? (through | past | over | behind) (all | any)? (enemy | they | centre) (or centre)? freely? can? between? > END -> fact:passes_pawns
    - (even YOU? | YOU? can?) pass (all | any)? (enemy | they) (freely | between)? > END -> fact:passes_pawns
    - enemy (on (go | side:word) | between)? you:object? not (stop | shield | turn | hinder) you:object? > END -> fact:passes_pawns
    - (it | extra) (play extra | be? spend | spend extra) comma? even (YOU | it)? (not* go not* cell? | stay) > END -> fact:bonus_spent
    - comma < all comma? if they (there | be)* several > END -> as_usual
    - until they here -> here
    - while (work guard | guard work) ->
    - threat < be? except > END -> excepted
    - threat excepted -> except:{threat}
    - ^ enemy comma > all | RANK ->
    - (during | while) (it | they) > END ->
    - to? all? enemy YOU (shield | guard) against? (on | from)? threat > END -> attacker {threat} guard
    - even (this | it | YOU)? (ignore | pass) (they | enemy) > END -> fact:passes_pawns
    - (comma | so) < YOU? chosen (any | who side:word (to go)?) > END -> go side:aimed
    - (comma | ^ | and) < threat:ranged? (hit | pass) through > END -> fact:pierces
    - mirror (SMALL | cell | across)* < comma? with number (on | to) number ->
    - wounds < (comma | but | and)* not (damage:word) > END ->
    - ^ your? threat < (with YOU)? be? extra > END ->
    - you:object (not | go | hit | harm)* < and (by | on | for)? all? enemy here also? > END -> comma fact:covers_others
    - YOU < and all? enemy here > be | not | shield -> fact:covers_others
    - comma? (and | but)? extra nothing > END ->
    - ^ < (any | all)? enemy RANK comma > YOU (go | teleport) -> find nearest enemy comma
    - if (they | enemy | there | be)* several (they | enemy | there | be | on | cell | cells:1)* (so | comma)* (hit | take | deal | push | pull | to | by)? (all | both) (they | enemy)? > END -> as_usual
    - START < (enemy | they) SMALL* not (hinder | stop | shield) (SMALL | go | pass)* > END -> fact:passes_pawns
    - (YOU | can)* overshoot (they | enemy)? -> fact:passes_pawns
    - even (this | it)? (take | go | pass) YOU? > fact:passes_pawns ->
    - (through | past) (enemy | they) not can go? > END -> denied:passes_pawns
    - ^ (as | if) YOU? (go | hit) (up_to | to | on)? (they | enemy) cell? (comma | so)? YOU? stop > END -> denied:passes_pawns
    - YOU? go (all | all_of)? distance > END -> as_usual
    - (rest | other | others | nth) (jump | go | cards)? (comma | be | work | go)* (usual still? | not (take | be) extra) > END -> as_usual
    - (this | it) be not go (comma so)? ->
    - (side:word | aim) not (chosen | aim) | not chosen side:word -> denied:aimed
    - START < oneself? (they | enemy) oneself? (not go | stay) > END -> denied:enemies_move
    - even (SMALL | not | go | stay | stop | edge)+ (comma | so)? (extra | it) still? (lose | be? spend) > END -> fact:bonus_spent
    - (comma | ^) < (others | enemy | all) (by cell | here) not > END -> denied:covers_others
    - shield (SMALL | THREAT | HARM | from)* comma but? < only YOU comma? > denied:covers_others | END -> denied:covers_others

  goals:
    - (on | to) (cell (of | to | with | be by | comma? where be?)? | where be?) > A_FOE -> goal:onto
    - (on | to) RANK cell enemy -> goal:onto {nearest} {farthest} enemy
    - (on | to) (RANK? enemy | they) cell -> goal:onto {nearest} {farthest} {enemy} {they}
    - (on | to)? behind > A_FOE -> goal:beside
    - goal < number:1 > RANK ->
    - (away | further)? from > A_FOE -> goal:from
    - (away | further)? from centre -> from_centre
    - (away | further)? from YOU -> from_you
    - (to | toward) YOU | nearer to YOU -> to_you
    - (toward | nearer to) > A_FOE -> goal:toward
    - (to | up_to) > A_FOE -> goal:to
    - (jump | teleport | go | pull:grapple) cells? < on > A_FOE -> goal:to
    - cells < goal:onto > A_FOE -> goal:toward
    - goal:to they < on cell > END ->
    - comma < end > goal:onto -> go
