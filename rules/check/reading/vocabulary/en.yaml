# English words by sense: `senses: phrase | phrase`. In a phrase, `a/b` is either word. List a word in its
# dictionary form; list another form only when it means something else. grammar/ joins the senses.

endings: "'s s es ies>y ied>y ed ed>e pped>p ing ing>e pping>p tting>t nning>n ly"
abbreviations: opp opps dir dirs dist rd dmg max incl+ exc+ excl+ vs+

words:
  filler: >-
    a | an | the | do | does | did | will | shall | must | would | exactly | precisely | just | simply | now |
    immediately | straight | directly | instantly | always | meanwhile | please | very | currently | already |
    completely | entirely | fully | full | total | in total | in all | all the way | automatically | at all |
    at once | at the same time | simultaneously | along the track | across the board to | in secret | secretly |
    in advance | beforehand | successfully | incoming | itself | themselves | himself | apiece | regardless |
    right away | kind/type/sort of | boldly | quickly | when/while programming | when/while you program |
    either way up | a total of | teh | instantly | promptly | squarely | clean | right up | max | actually | safely |
    this time | for free | well | up | early | beware | note | remember | careful | indeed | really | even so |
    once again | again | likewise | respectively | separately | individually | of course | basically | effectively |
    temporarily | briefly | forcibly | hard | fast | swiftly | mighty | quick | short hop | on foot |
    when/as you play it | when/as you play this card | when/as you lay it | when/as you lay this card |
    when/as you program it | when/as you program this card | for their trouble | in sight | in view | all told |
    altogether | just as | at the start | has to | have to | need to | gets to | get to choose | is to | are to |
    at that moment | at that point | on the spot | as a result | in effect | exact | very first | automatic |
    immediate | still standing | themself | herself | as far as | alike | actual | real | is/are concerned |
    no nearer and no farther/further | no more and no less | combined | either way around | whole way |
    once and for all | for example | for instance | you can see | that you can see | and only the first | done |
    when/as you laid it | when/as you laid the/this card | when/as you lay the card | when/as you played it |
    when/as you played the/this card | if need be | if necessary | and so on | needed | when you play them |
    you programmed | but not both | and only then | and no others do | and no other | and never again | together |
    whether it is | when it resolves | than it says | than printed | you lay | and vice versa | once each |
    180 degrees | if able | if possible | ability | amount of | of any kind | okay | little | this one | here is |
    in same time | at same time | some | thing that | yes | yep | firm | dead | what | in favour/favor of |
    while laying the card | rope | merely | while you do | as you do | while doing so | once over | passive |
    passively | permanent | permanently | ongoing | when revealed | on reveal | when this card is revealed | marker |
    during setup | at setup | while this card is active | while active | during this action |
    this is always in effect | kind | pretend | settled | not both | letting | when/as you program this |
    when/as you lay/put this/it down | poof | whoosh | boing | pew | nothing fancy | auto | obviously | accordingly
  "number:0": zero
  "number:1": one | single | once
  "number:2": two | couple of | pair of | twice
  "number:3": three
  "number:4": four
  "number:5": five
  "number:6": six
  "number:7": seven
  "number:8": eight
  "number:9": nine
  "number:10": ten
  first: first | earliest | opening | initial
  "nth:2": second
  "nth:3": third
  "nth:4": fourth
  last: last | final
  ordinal: st | nd | rd | th
  once: once per/a/each/every
  plus: plus | tack on | over and above
  minus: minus
  extra: >-
    extra | additional | more | bonus | another | added | add | increase | higher | greater | harder | on top |
    raise | boost | extend | increased | bigger | larger | augment | improve | plus an additional | upgraded |
    tougher | hardier | sturdier | stronger | faster | go/goes up
  also: also | too | as well | in addition | additionally
  less: >-
    less | fewer | lower | reduce | decrease | shorter | subtract | deduct | reduced | smaller | shorten | take away |
    knock off | below
  upto: up to | at most | no more than | maximum of | maximum | maximum on
  atleast: at least | no less/fewer/nearer/closer than
  within: within | in range
  double: double | twice as far
  most: most | least | fewest
  still: still | anyway | all the same | nonetheless | nevertheless | even then
  usual still: >-
    as usual/normal | normally | unchanged | as printed | as always | the normal distance | the usual distance
  besides: besides | on top of | in addition to
  find: find | look for/at | locate | look | count off/out | seek | identify | spot the | measure
  grab: grab | seize | latch | latch on/onto | snag | catch hold of | grab hold of | catch the
  draft: >-
    draft order | draft | market order | market | drafting | market draft | order of the draft | draft position |
    pick order
  defeat: defeat | losing | before you lose | eliminate | knock out | kill
  "defeat you:object": knock you out
  tally: >-
    winner | win | victory | winning | game end | end of the game | scoring | final scoring |
    winner is chosen/decided/determined | choosing/deciding/determining the winner | who wins | work out | working out |
    calculate | calculating | determine | compare | comparing | check | checking
  freely: freely
  overshoot: overshoot | overrun
  between: >-
    between | in between | on the way | in its/your/their path | on its/your way | along the way | in the line of fire |
    in the way

  # Who
  you: you | you'll | you've | i | i'll | i've | i'd | we | this fighter/character/hero | you'd
  self: yourself | myself | self
  your: your | my | mine | our | yours
  own: own | current
  pawn: pawn | piece | figure | token | meeple
  enemy: >-
    enemy | opponent | foe | rival | adversary | target | victim | players | pawns | pieces | someone | somebody |
    opposing pawn/player | ones | those | people | combatant | guy | folk | anyone's | contender |
    competitor | duellist | duelist | enemy's | opposing | figures | characters | tokens | person | opp | opps |
    another player/pawn
  all enemy: everyone | everybody | anyone | anybody | whoever | whomever | whoever's
  they: >-
    they | them | he | him | she | their | his | her | they're | these | that/this/those/these enemy/opponent/foe |
    that/those/these player/pawn | such | theirs
  it: it | its | it's
  attacker: >-
    attacker | sender | source | aggressor | assailant | attacking enemy/player/pawn/opponent |
    whoever fired/shot/made/played/sent it | whoever fired/shot | one who fired/shot | its owner | striker | thrower |
    owner | firer | attacking | originator | offender | whoever threw/launched/dealt/used it/them |
    whoever fired/shot/made/played/sent them | one who made/played/threw/fired it |
    player who made/played/threw/fired it | enemy who made/played/threw/fired it | whoever swung
  "attacker threat:melee": puncher
  who: who | which | that's | whose | whom | who's
  this: this | that
  nobody: nobody | no one | none | noone | empty | clear | free | vacant
  nothing: nothing | zilch
  others: ally | allies | others | neighbour | neighbor | bystander | elsewhere
  all: all | every | each | per | everything
  all other enemy: everyone/everybody/anyone else
  all_of: whole | entire
  any: any | whichever | whatever
  either: either
  both: both
  several: several | multiple | many | more than one | two or more | 2 or more
  only: only | alone | solely
  other: other | else
  same: same | identical | matching | corresponding | equivalent | keep | kept | retain
  equal: tie | tied | equidistant | equal | ties | a draw
  same nearest: equally near/close/far/distant | as near/close | just as near/close
  usual: usual | normal | regular | ordinary | standard | basic

  # Where
  cell: cell | space | square | tile | spot | position | hex | location
  cell enemy: enemy held/occupied cell/space/square
  step: step | pace
  "side:word": side | direction | way | flank | dir
  chosen: >-
    chosen | choose | chose | choice | pick | select | selected | indicated | indicate | like | want | wish | prefer |
    declared | programmed | specified | given | desired | named | announced | set | decide | call | choosing | liking |
    planned | intended | marked | you fancy
  "chosen side:word": direction you programmed
  aim: aim | aimed | point | show | shown | face | facing | arrow | steer
  left: left | moon | leftward | leftwards | moonward
  right: right | sun | rightward | rightwards | sunward
  "side:aimed": >-
    forward | forwards | ahead | in front | in front of you | ahead of you | onward |
    whichever way it is facing/pointing | whichever way it faces/points | the way it is facing/pointing |
    your choice of direction/side | whichever way you pointed/aimed the card | a direction of their choice | l / r |
    following the arrow | whichever way this card is pointing
  "side:both": both ways | around you | l & r | l + r
  "side:same": that way | this way
  back: back | backward | backwards | the way they came | back the way they/he came | right back | straight back
  opposite: opposite | reverse | opposing | opposite to
  "opposite chosen side:word": direction opposite to the one you programmed
  behind: behind | beyond
  nearest: >-
    nearest | closest | most close/near | least distant | least far | least far off/away | shortest way off/away
  nearer: nearer | closer
  close: near | close | nearby
  far: far | distant | long range/ranged/distance
  afar: afar
  farthest: farthest | furthest | most far
  further: further | farther | longer | lengthen | lengthened | extended | more far
  adjacent: adjacent | neighbouring | neighboring | adjoining | next door
  adjacent cell: neighbour/neighbor cell/space/square
  adjacent to: next to | beside | alongside | right next to | right beside
  next: next | following
  centre: centre | center | middle | central
  edge: edge | wall | border | far end | last cell/space/square
  off_track: leave the track/board | leaves the track/board | run out of track/board/room | runs out of track/board/room
  end: end
  track: track | board | line | map | arena
  "track:field": field
  half: half | halves
  across: other half | far half | another half
  go across: change/switch half/halves | change/switch sides | swap half/halves
  mirror: >-
    mirror | mirrored | symmetric | symmetrical | mirror image | flip | numbered like yours | equally numbered |
    same numbered | twin | counterpart | numbered like your own
  label: number | numbered | digit | value
  distance: distance | range | length | dist
  any_range: >-
    however far | however far away | no matter how far | no matter how far away | regardless of distance/range |
    whatever the distance | unlimited range | range is unlimited | distance doesn't matter |
    distance does not matter | wherever they are | wherever they stand | distance is not important |
    no matter where they are | however far off | there is no range limit | no range limit |
    no matter where the/their/your enemies are/stand | wherever the/their/your enemies are/stand | however distant |
    no matter the distance | no matter how distant
  anywhere: >-
    on whichever side they are | on whichever side | whichever side they are on | whichever side they're on |
    whichever side that is | regardless of side/direction | no matter which side | no matter the side/direction |
    on either side of you or not | whichever side it is on | whichever side it's on
  radius: radius
  here: >-
    here | point blank | at point blank | at point blank range | where you land/stop/end | where you end up |
    space/cell/square/tile you're standing on | space/cell/square/tile you are standing on
  there: there | on the target cell/space/square | in the target cell/space/square | over there
  where: where | wherever
  away: away | off | apart
  out: out | outside
  rest: >-
    rest | remaining | remainder | leftover | left over | unused | later | subsequent | following ones | it has left |
    they have left | what's/whatever left of | what is left of |
    whatever is left of | what's left | what is left

  # What happens
  go: >-
    move | walk | run | go | goes | went | advance | travel | dash | rush | charge | head | movement | shift | slide |
    sprint | proceed | march | enter | come | land | arrive | continue | carry on | keep going/moving/walking |
    finish | end up | stride | race | put | relocate | chase | approach | home in | carry | cover | get to |
    reposition | close in | stroll | hurry | bolt | walker | mover | zip | scoot | dart | lunge | hurtle |
    come to rest | step over to | follow | pursue | hop along | wander | creep | crawl | skip along | trot | jog |
    tread | roll | push on | press on | cross over | end your move | transfer | moved | came | ran | gone |
    make your way | displace | leave for | overtake | swing | swing over/across | place | stumble | sneak | tiptoe |
    shuffle | scurry | scamper | amble | glide | hoof it | barrel | hike | plod | mosey | gallop | zoom | lurch |
    drift | stagger | make a beeline
  go self: pull/pulls themselves/himself/yourself over
  go away: retreat | flee | withdraw | back away/off | fall back | leave
  go toward: head for | make for
  jump: jump | leap | hop | leapt | vault | spring | bound | pounce | somersault
  airborne: airborne | in the air | in mid air | midair
  "stance:dodge": jumper
  teleport: >-
    teleport | warp | blink | appear | reappear | teleportation | beam | tp | port | pop | pop up | materialise |
    materialize | phase to | zap | flash | transport | switch to | rematerialise | rematerialize
  swap: >-
    swap | swap/switch/trade/exchange/change place/position/cell | swap/switch/trade/exchange/change places |
    exchange/swap/trade/switch space/square/spot | exchanging | exchange/swap/change their places |
    trade places/spots/spaces
  push: >-
    push | shove | knock | knockback | knock/push/shove back | repel | bump | thrust | ram | force | drive |
    kick back | fling | blast back | hurl back | barge | nudge | send flying | shunt | press back | bash back |
    launch | push around | is/are pushing | forced back | blow/blown back | forced | heave | boot | elbow | budge
  pull: >-
    pull | drag | reel | reel in | yank | bring | haul | brought | tug | fetch | lasso | tow | draw towards | hoist |
    winch | summon | snatch | suck | attract | magnet | draw | drawn | is/are pulling | yoink | harpoon
  pulled: zipline
  "pull:hook": hook
  "pull:grapple": grapple
  homing: homing | homed in on
  homing_way: homing direction
  stay: >-
    stay | remain | stay put/still | stand still | stay/remain in place | stay/remain where you are | hold still |
    stay/remain where they are | stay/remain there | hold position | hold your position | stand fast | keep still |
    go nowhere | stay/remain/stand on place | stand/hold your ground
  stop: stop | halt | stuck | get stuck
  stop enemy: stop on contact
  turn: >-
    turn | turn round/around/back/about | reverse direction/course | reverses | reversed | change direction/course |
    u turn | rebound | bounce | bounce back/off | double back | about face | u turns | spin round/around | head back |
    spun | spun round/around | spin | turned round/around/back | flip round/around | about turn | retrace |
    sent back the way they came | wheel round/around | reversal
  turn they: turn them round/around/back
  turn_round: around
  redirect: redirect | redirection
  wrap: wrap | wrap around/round
  try: try | attempt
  pass: pass | fly | flies | sail | whizz | fly on | flies on | passed
  "pass_by you:object": pass you over
  pass through: cross
  through: through | thru
  past: past
  over: over | overhead
  under: under | beneath | underneath
  deal: >-
    deal | dealt | inflict | cause | give | do to | cost | leave with | hand out | dish out | deliver | impose |
    land a | score a | leaves
  take: >-
    take | took | taken | suffer | receive | get | got | sustain | incur | earn | collect | eat | pick up | absorbs |
    cop
  gain: gain
  lose: lose | lost
  hit: >-
    hit | strike | struck | smack | stab | reach | touch | affect | connect | slash | bash | kick | whack | smash |
    batter | beat | slam | nail | pummel | get through | gets through | clobber | wallop | thump | jab | slice |
    blast away | injures | find its mark | meet | run into | bump into | catches | caught | is/are hitting |
    swing at | catch | tag | sock | slug | lash out | pelt | swat | slap
  not hit: unaffected
  harm: harm | hurt | harmed | effect | is/are hurting | is/are harming
  attack: attack | atk
  "attack:blow": blow
  fight: combat | fight
  shoot: shoot | fire | shoots | shooting | snipe
  shot: shot | bullet | projectile | missile | gunfire | potshot | volley
  throw: >-
    throw | toss | lob | hurl | thrown | explode | detonate | threw | chuck | pitch | flung | blow up | goes off |
    burst | drop | cast | bung | sling
  "threat:melee": melee | hand to hand | close range/quarters | punch | fist | sword | blade
  "threat:ranged": ranged | arrows | crossbow
  "on threat:ranged": in ranged
  "threat:grenade": grenade | bomb | explosion | blast | explosive | nade
  cards: card | action
  "damage:word": damage | dmg | damage point
  "wounds:word": wound | injury | injure
  health: health | hp | life | lives | hit point | toughness | health/life point | maximum health/hp
  point: point/points of | unit | score point
  score: score
  limit: limit | threshold
  endure: withstand | survive | endure | need | tolerate | last out
  count: count | treat | consider | regard | counted | take into account
  "count you:object": take/takes you into account
  heal: heal | recover | restore | regain | remove | mend | cure | regenerate | discard
  begin: start | begin | starting | began
  shield: >-
    block | protect | protection | immune | immunity | safe | invulnerable | prevent | cancel | negate | parry |
    absorb | shield | dodge | evade | avoid | nullify | resist | shrug off | ward off | unharmed | duck |
    defend | stave off | fend off | impervious | untouchable | soak | sidestep | slip | thwart | foil | neutralise |
    neutralize | blocked | fend | brace | withstood | safeguard | protected | shielded | unscathed | unhurt | intact |
    out of reach | proof | deflects off | take cover | sheltered | saves | evasion | fine | turn/turns aside |
    fend off
  "shield you:object": save you
  shield they: save them
  not shield: vulnerable | useless | unblockable | powerless
  miss: miss | fail | harmless | harmlessly | whiff | go wide | fizzle | whistle past | fall short | go astray
  ignore: ignore | skip | bypass | overlook | pierce | disregard
  work: work | apply | help | act | function | effective | good | trigger | activate | set off | change | alter
  guard: >-
    guard | defence | defense | defending | guarding | guarded | raise your guard | raise your shield/guard |
    shield/guard up | shields up | hunker down | turtle up
  reflect: >-
    reflect | reflection | deflect | return | ricochet | retaliate | counterattack | counter | riposte | answer |
    punish | bite back | hit back | strike back | rebound on | bounce off you | turn back on | mirror back | reflected | refresh |
    reset | backfire
  send: send | sent
  invisible: >-
    invisible | hidden | unseen | vanish | disappear | hide | absent | not there | aren't/weren't there |
    were/are not there | do not exist | were/are off the track | concealed | cloaked | not on the board/track |
    do not count as being there | vanished | undetectable | untargetable | not in play | out of play |
    missing from the track/board
  "invisible:name": invisibility
  see: >-
    see | seen | notice | detect | visible | targeted | be targeted | lock on/onto | take/takes notice of |
    take/takes any notice of
  happen: happen | occur
  play: play | use | perform | make | made | resolve | reveal
  spend: spend | spent | use up | used up | waste | consume | expend
  share: share
  stance_word: stance
  if equal: break tie | ties break | ties are broken | tie is broken
  you be: you're | i'm
  hinder: hinder | obstruct | get in the way
  from_centre: outward
  player: player | character | hero | hero's | champion | avatar | warrior | fighter
  hand: hand
  nor: neither | nor
  "you:object": me | us
  time: time
  go to: join | come down on
  "rest go": whatever movement is left
  "step end": step is over
  "be jump": are/is mid jump
  "they be jump": they're mid jump
  "not jump enemy": non jumping enemy
  "fact:changes_hand": >-
    draw/discard/steal a/one/1 card | draws/discards/steals a/one/1 card | steal a card from them
  "chosen side:word comma": name a direction/side
  spend extra: use the bonus up
  "attacker threat:ranged": shooter | archer | gunman

  # Joints
  be: >-
    be | is | are | was | were | being | been | stand | stood | have | has | had | become | located | occupy | sit |
    there is/are | there's | exist | bear | bearing | hold | held | contain | occupied | situated | lie | present |
    stationed | standing | positioned | last for | remain standing | am | add up to | is/are worth
  can: can | may | able to | could | is allowed | is fine | is ok/okay | is permitted
  not: >-
    not | no | don't | doesn't | never | isn't | aren't | won't | dont | doesnt | without | didn't | weren't |
    no longer | non | nowhere | haven't | hasn't
  be not: there isn't/aren't
  not can: cannot | can't | cant | unable to
  if: >-
    if | when | whenever | in case of | in the event of | should | upon | as soon as | each/every time | provided |
    in case
  if not: in absence of | in the absence of
  unless: unless
  otherwise: otherwise | or else | if not | failing that | else
  then: then | afterwards | after that | and then
  after: after
  before: before
  short: short
  while: while | as long as
  during: during | throughout
  until: until | till
  even: >-
    even | including | even if/when | included | whether or not | inclusive | regardless of whether | whether |
    it doesn't matter if | it does not matter if | incl
  even invisible: visible or not
  except: >-
    except | except for | apart from | other than | excluding | save for | aside from | with the exception of |
    exception | excepted | bar | barring | save | unless it is | unless it's | with the sole exception of |
    excepting | the one/only exception is | the exception is | unless the card is | exc | excl
  excepted: is the one/only exception | aside
  instead: instead | rather than | in place of | in your place | in their/his/her place
  and: and | as well as | along/together with
  and also: as does
  or: or
  but: but | though | however | yet | although
  so: so | because | since | therefore | in that case | in which case | means | that means
  as: as | than | as if/though | combine | like a/the
  on: on | in | at | into | onto | along | inside | right onto | right into | right on the
  to: to
  to you: to himself/herself
  to centre: centrewards | centerwards
  toward: toward | towards | favouring | favoring
  from: from
  with: with | w /
  of: of
  for: for | for the purposes/purpose of
  by: by
  against: against | versus | vs
  about: about | across | relative to
  round: round | rd
  turn_time: turn's
  "fact:lasts_turn": this turn | for the/this turn | until end of turn | until the end of the/this/your turn
  "fact:lasts_card": until your next turn
  each_round: each/every/per turn
  phase: phase
  game: game | match
  program: program | programme | sequence
  "tie_break:centre": lower numbered space/cell/square/tile
  any cell: anywhere
