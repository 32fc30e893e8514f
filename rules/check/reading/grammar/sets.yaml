# Names for choices that many rules share.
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
