# English words by sense: `senses: phrase | phrase`. In a phrase, `a/b` is either word. List a word in its
# dictionary form; list another form only when it means something else. grammar.yaml joins the senses.

endings: "'s s es ies>y ied>y ed ed>e pped>p ing ing>e pping>p tting>t nning>n ly"

words:
  filler: >-
    a | an | the | do | does | did | will | shall | must | would | exactly | precisely | just | simply | now |
    immediately | straight | directly | instantly | always | meanwhile | please | very | currently |
    already | completely | entirely | fully | full | total | in total | in all | all the way | automatically |
    at all | at once | at the same time | simultaneously | along the track |
    across the board to | in secret | secretly | in advance | beforehand | successfully | incoming | itself |
    themselves | himself | apiece | regardless | right away | kind/type/sort of | boldly | quickly |
    when/while programming | when/while you program | either way up | a total of | teh | instantly | promptly | squarely | clean | right up | max | actually | safely | this time | for free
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
  first: first
  "nth:2": second
  "nth:3": third
  "nth:4": fourth
  last: last | final
  ordinal: st | nd | rd | th
  once: once per/a/each/every
  plus: plus
  minus: minus
  extra: extra | additional | more | bonus | another | added | add | increase | higher | greater | harder | on top | raise | boost | extend
  also: also | too | as well | in addition | additionally
  less: less | fewer | lower | reduce | decrease | shorter | subtract | deduct
  upto: up to | at most | no more than | maximum of
  within: within | in range
  double: double | twice as far
  most: most
  still: still | anyway
  usual still: as usual/normal | normally
  besides: besides | on top of | in addition to
  find: find | look for/at | locate | look
  grab: grab | seize
  draft: draft order | draft | market order | market
  defeat: defeat | losing | before you lose | eliminate | knock out | kill
  freely: freely
  between: between | in between | on the way

  # Who
  you: you | you'll | you've
  self: yourself
  your: your | yours
  own: own | current
  pawn: pawn | piece | player | figure | token | meeple | character
  enemy: >-
    enemy | opponent | foe | rival | adversary | target | victim | players | pawns | pieces | someone | somebody |
    opposing pawn/player | ones | those | people | combatant | fighter
  all enemy: everyone | everybody | anyone | anybody | whoever | everyone/everybody/anyone else
  they: they | them | he | him | she | their | his | her | they're | these | that/this/those/these enemy/opponent/foe | that/those/these player/pawn | such
  it: it | its | it's
  attacker: >-
    attacker | sender | source | aggressor | assailant | attacking enemy/player/pawn/opponent |
    whoever fired/shot/made/played/sent it | whoever fired/shot | one who fired/shot | its owner
  who: who | which | that's | whose | whom | who's
  this: this | that
  nobody: nobody | no one | none | noone | empty | clear
  nothing: nothing
  others: ally | allies | others | neighbour | neighbor | bystander
  all: all | every | each | per | everything
  all_of: whole | entire
  any: any | whichever
  either: either
  both: both
  several: several | multiple | many | more than one | two or more
  only: only | alone | solely
  other: other | else
  same: same | identical | matching | corresponding | equivalent
  equal: tie | tied | equidistant | draw | equal | ties
  same nearest: equally near/close/far/distant | as near/close
  usual: usual | normal | regular | ordinary

  # Where
  cell: cell | space | square | tile | spot | position | hex | location | place
  step: step | pace
  "side:word": side | direction | way | flank
  chosen: >-
    chosen | choose | chose | choice | pick | select | selected | indicated | indicate | like | want | wish | prefer |
    declared | programmed | specified | given | desired | named | announced | set | decide | call | choosing | liking | planned | intended | marked
  aim: aim | aimed | point | show | shown | face | facing | arrow
  left: left | moon | leftward | leftwards | moonward
  right: right | sun | rightward | rightwards | sunward
  "side:aimed": forward | forwards | ahead | in front | in front of you | ahead of you | onward
  "side:both": both ways | around you
  "side:same": that way | this way
  back: back | backward | backwards | the way they came | back the way they/he came
  opposite: opposite | reverse | opposing
  behind: behind | beyond
  nearest: nearest | closest
  nearer: nearer | closer
  close: near | close | nearby
  far: far | distant | long range/ranged/distance
  afar: afar
  farthest: farthest | furthest
  further: further | farther | longer | lengthen | lengthened | extended
  adjacent: adjacent | neighbouring | neighboring | adjoining
  adjacent to: next to | beside | alongside
  next: next | following
  centre: centre | center | middle | central
  edge: edge | wall | border
  end: end
  track: track | board | field | line | map
  half: half
  mirror: mirror | mirrored | symmetric | symmetrical | mirror image | flip
  label: number | numbered | digit | value
  distance: distance | range
  any_range: >-
    however far | however far away | no matter how far | no matter how far away | regardless of distance/range |
    whatever the distance | unlimited range | range is unlimited | distance doesn't matter | distance does not matter
  radius: radius
  here: here | point blank | at point blank | at point blank range
  there: there
  where: where | wherever
  away: away | off | apart
  out: out | outside
  rest: rest | remaining | remainder | leftover | left over | unused

  # What happens
  go: >-
    move | walk | run | go | goes | went | advance | travel | dash | rush | charge | head | movement | shift | slide |
    sprint | proceed | march | enter | come | land | arrive | continue | carry on | keep going/moving/walking | finish |
    end up | stride | race | put | relocate | chase | approach | home in | carry | cover | get to | reposition | close in | stroll | hurry | bolt | walker | mover | zip | scoot | dart | lunge | barrel | hurtle
  go away: retreat | flee | withdraw | back away/off | fall back
  jump: jump | leap | hop | leapt | vault | spring
  airborne: airborne | in the air | in mid air | midair
  "stance:dodge": jumper
  teleport: teleport | warp | blink | appear | reappear | teleportation | beam
  swap: swap | swap/switch/trade/exchange/change place/position/cell
  push: push | shove | knock | knockback | knock/push/shove back | repel | bump | thrust | ram | force | drive
  pull: pull | drag | draw in | reel | reel in | yank | bring | haul | brought | tug | fetch | lasso | tow
  "pull:hook": hook
  "pull:grapple": grapple
  homing: homing
  stay: stay | remain | stay put/still | stand still | stay/remain in place | stay/remain where you are | hold still
  stop: stop | halt
  turn: >-
    turn | turn round/around/back/about | reverse direction/course | reverses | reversed | change direction/course |
    u turn | rebound | bounce | bounce back/off | double back | about face | u turns | spin round/around | head back
  turn_round: around
  redirect: redirect | redirection
  wrap: wrap | wrap around/round
  try: try | attempt
  pass: pass | fly | flies | sail | whizz | fly on | flies on | passed
  pass through: cross
  through: through
  past: past
  over: over | overhead
  under: under | beneath | underneath
  deal: deal | dealt | inflict | cause | give | do to
  take: take | took | taken | suffer | receive | get | got | gain | sustain | incur
  lose: lose | lost
  hit: hit | strike | struck | punch | smack | stab | reach | touch | catch | blow | affect | connect | slash | bash | kick | whack | smash | batter | beat | slam | nail | pummel | swing at | swing | get through | gets through
  harm: harm | hurt | harmed | effect
  attack: attack
  fight: combat | fight
  shoot: shoot | fire | shoots | shooting
  shot: shot | bullet | projectile | missile | gunfire
  throw: throw | toss | lob | hurl | thrown | explode | detonate
  "threat:melee": melee | hand to hand | close range/quarters
  "threat:ranged": ranged | arrows
  "threat:grenade": grenade | bomb | explosion | blast | explosive
  cards: card | action
  "damage:word": damage | dmg | damage point
  "wounds:word": wound | injury | injure
  health: health | hp | life | lives | hit point | toughness | health/life point | maximum health/hp
  point: point/points of | unit | score point
  score: score
  limit: limit | threshold
  endure: withstand | survive | endure | need | tolerate | last out
  count: count | treat | consider | regard | counted
  heal: heal | recover | restore | regain
  begin: start | begin | starting
  shield: >-
    block | protect | protection | immune | immunity | safe | invulnerable | prevent | cancel | negate | parry | absorb |
    shield | dodge | evade | avoid | nullify | resist | save | shrug off | ward off | unharmed | unaffected | duck | defend | stave off | fend off | impervious | untouchable | soak | sidestep | slip | thwart | foil | neutralise | neutralize
  not shield: vulnerable | useless | unblockable | powerless
  miss: miss | fail | harmless | harmlessly
  ignore: ignore | skip | bypass | overlook | pierce | disregard
  work: work | apply | help | act | function | effective | good
  guard: guard | defence | defense | defending | guarding | guarded | raise your guard
  reflect: reflect | reflection | deflect | return | ricochet | retaliate | counterattack | counter | riposte
  send: send | sent
  invisible: invisible | invisibility | hidden | unseen | vanish | disappear | hide | absent | not there | aren't/weren't there | were/are not there | do not exist
  see: see | seen | notice | detect | visible | targeted | be targeted
  happen: happen | occur
  play: play | use | perform | make | made | resolve
  spend: spend | spent | use up | used up | waste | consume | expend
  share: share
  stance_word: stance
  if equal: break tie
  you be: you're
  hinder: hinder | obstruct | get in the way
  time: time
  go to: join
  spend extra: use the bonus up
  "attacker threat:ranged": shooter | archer | gunman

  # Joints
  be: be | is | are | was | were | being | been | stand | stood | have | has | had | become | located | occupy | sit | there is/are | there's | exist
  can: can | may | able to | could
  not: not | no | don't | doesn't | never | isn't | aren't | won't | neither | nor | dont | doesnt | without | didn't | weren't | no longer | non | nowhere
  be not: there isn't/aren't
  not can: cannot | can't | cant | unable to
  if: if | when | whenever | in case of | in the event of | should | upon | as soon as | each/every time | provided
  unless: unless
  otherwise: otherwise | or else | if not | failing that
  then: then | afterwards | after that | and then
  after: after
  before: before
  while: while | as long as
  during: during | throughout
  until: until | till
  even: even | including | even if/when
  except: except | except for | apart from | other than | excluding | save for | aside from | with the exception of | exception | excepted | bar | barring
  instead: instead | rather than | in place of | in your place | in their/his/her place
  and: and | as well as | along/together with
  or: or
  but: but | though | however | yet | although
  so: so | because | since | therefore
  as: as | than | as if/though | combine | like a/the
  on: on | in | at | into | onto | along | inside
  to: to
  toward: toward | towards
  from: from
  with: with
  of: of
  for: for
  by: by
  against: against | versus | vs
  about: about | across | relative to
  round: round
  turn_time: turn's
  lasts:turn: this turn | for the/this turn | until end of turn | until the end of the/this/your turn
  lasts:card: until your next turn
  each_round: each/every/per turn
  phase: phase
  game: game | match
  program: program | programme | sequence
