# Sayings about movement. __init__.py explains the keys.

# Other pawns
- like: Walk 2 cells. If you walk through an enemy, you turn round.
  needs: you/self/oneself through/past/pass/goal:onto enemy turn
  may: if try to go cell side:opposite back rest
  never: you:object
  order: you/self/oneself/go enemy
  means: fact:turns_you
- like: Walk 2 cells. Every enemy you pass through takes a wound.
  when: walk
  needs: HARM through/past/between/pass/overshoot who/FOE
  may: go take deal you goal:to if
  means: fact:harms_passed
- like: Run 3 cells towards the nearest enemy. This is not an attack.
  when: movement -attack -protection
  needs: it/this not+attack
  means: denied:harms
- like: Pull the nearest enemy to your cell. They move, and you do not.
  when: moves_enemies
  needs: go they instead/you+not
  means: denied:both_move
- like: Go to the nearest enemy. You move, and they do not.
  when: approach
  needs: go you not+they/they+not
  may: but
  order: you they
  means: denied:enemies_move
- like: Walk 2 cells. Every enemy you pass comes with you.
  when: movement -moves_enemies
  needs: all/any/enemy go/teleport with+you/and+you here/pass
  may: enemy
  order: enemy go/teleport
  means: fact:enemies_move
- like: Walk 2 cells. An enemy with Redirect on the way turns you round.
  when: walk/mirror/bonus
  needs: redirect/stance:redirect turn you
  may: FOE if between back unless
  never: not
  means: redirect turn
- like: Walk 2 cells. You may not walk through other pawns.
  when: walk/bonus -just_protection
  needs: through/past/over/behind/overshoot/pass/ignore/goal:behind can/even/freely/not/nearer/FOE/overshoot
  may: FOE YOU go if it cell centre or between take further goal:behind whole adjacent other not distance
  means: "{whole} fact:passes_pawns"
- like: Run 3 cells towards the nearest enemy, even if they are nearer.
  when: walk
  needs: even/whole/all+number nearer/adjacent/goal:behind/go/stay+behind
  may: FOE you if nearest goal:to take
  means: "{whole} fact:passes_pawns"
- like: Run 3 cells towards the nearest enemy. You must move the full distance.
  when: walk
  needs: go/take distance
  may: you
- like: Walk 2 cells. Other pawns do not stop you.
  when: walk
  needs: not hinder/stop/shield FOE/stop
  may: YOU it go pass between cell goal side:word
  means: fact:passes_pawns
- like: Walk 2 cells. Stop when you reach an enemy.
  when: walk
  needs: stop FOE
  may: YOU if as go hit goal between first nearest cell there before up_to it extra
  means: denied:passes_pawns
- like: Walk 2 cells. If an enemy is in the way, you end on their cell.
  when: walk
  needs: if between enemy go/end goal:onto
  may: you they
  means: denied:passes_pawns
- like: Run 3 cells towards the nearest enemy, but go no further than them.
  when: walk
  needs: further not they/enemy
  may: go as you
  means: denied:passes_pawns
- like: Walk 2 cells. You cannot end on a cell with an enemy.
  when: movement -moves_enemies
  needs: can end/go/stop cell/goal:onto enemy/be+cell
  may: FOE you not
  means: fact:shares_cell
- like: Go to the mirror cell, even if an enemy is there.
  when: mirror
  needs: even/share/or+not/all+enemy
  may: FOE YOU if it there cell
  means: fact:shares_cell
- like: Go to the mirror cell. If an enemy is there, stay.
  when: mirror
  needs: if there/it/cell stay/not+go/not+teleport
  may: enemy you
  means: denied:shares_cell
- like: Go to the mirror cell. Unless an enemy is there.
  when: mirror
  needs: unless there/it/cell
  may: enemy they
  means: denied:shares_cell
- like: Go to the mirror cell. Only if nobody is there.
  when: mirror
  needs: only+if nobody/not
  may: enemy they there it cell
  means: denied:shares_cell
- like: Jump 1 cell. If you land on an enemy, they take a wound.
  when: movement -moves_enemies
  needs: if go/end/stop goal:to/goal:onto enemy/they
  may: you
  never: between
  order: go/end/stop enemy/they
  means: if enemy here
- like: Go to the nearest enemy. They go where you were.
  when: approach -moves_enemies
  needs: they here
  may: go teleport but
  order: they here
  never: be
  means: fact:enemies_move
- like: Go to the nearest enemy. They do not move.
  when: approach -moves_enemies
  needs: they/enemy not+go/stay
  means: denied:enemies_move
- like: Pull the nearest enemy to your cell. This does them no damage.
  when: movement/turning -attack -protection -trait
  needs: not damage:word/wounds:word/harm
  may: FOE it from goal deal take or nobody go
  means: denied:harms

# The end of the track
- like: Walk 2 cells. If you leave the track, come in at the other end.
  when: movement
  needs: edge:other off_track/if
  may: you it go teleport step edge end to from
  means: fact:wraps
- like: Walk 2 cells, but no further than the edge.
  when: movement
  needs: upto/not+further edge/end
  may: go as
  means: denied:wraps
- like: Walk 2 cells. You stop at the end of the track, and go no further.
  when: movement remark
  needs: further not go
  may: you
- like: Shots miss you, even if you go nowhere.
  when: -trait
  needs: even nobody/not/edge/end/stay/they+attack
  may: YOU if it go hit enemy there cell from same away stop track they

# Ties, and the chosen side
- like: Run 3 cells towards the nearest enemy. On a tie, you choose which.
  when: tie
  needs: chosen
  may: you any who number:1 they enemy side:word to go goal:to
  means: fact:free_choice
- like: Go to any cell you choose.
  when: -trait
  needs: go/teleport any+cell/cell+of+any/goal:onto+any+enemy+you+chosen
  may: YOU to chosen across enemy side:aimed goal:to they
  means: fact:free_choice
- like: Run 3 cells towards the nearest enemy. You do not aim it.
  needs: not aim/chosen you/it/side:word
  may: cards
  means: denied:aimed
- like: Go back to your starting cell.
  when: -turning
  needs: go/teleport/reflect/mirror begin cell
  may: YOU it to back game where
  means: go fact:one_cell
- like: Go to the mirror cell. Its number is 1 higher.
  when: movement
  needs: label extra/less number
  may: cell it your as
  means: denied:keeps_number
- like: Go to the mirror cell. Redirect does not work here.
  when: mirror/approach/bonus
  needs: redirect not hinder/work/work_on/turn/stop
  may: you here it teleport can
  means: redirect not turn
- like: Walk 2 cells, even if an enemy is in the way.
  when: walk
  needs: even between
  may: FOE if
  means: fact:passes_pawns
- like: Hit each enemy 2 cells away for 1 damage, even if someone stands in between.
  when: attack
  needs: even between
  may: FOE if
- like: Walk 2 cells, even if an enemy is on your cell.
  when: walk
  needs: even enemy here
  may: if
  means: fact:passes_pawns
- like: Walk 2 cells towards the centre (no choice).
  when: walk
  needs: chosen not
  means: denied:aimed
- like: Pull the nearest enemy to your cell, unharmed.
  when: moves_enemies -protection -attack
  needs: shield
  means: denied:harms
- like: Go to any cell on the other half of the track.
  when: -trait
  needs: go/teleport any+cell/any+label across
  may: YOU to cell track chosen
  means: fact:free_choice
- like: Walk 2 cells. But only towards the centre.
  when: walk -approach
  needs: only centre
  may: to toward
  means: go toward centre
- like: Go to any empty cell.
  when: -trait
  needs: go/teleport any+nobody+there+cell/any+nobody+cell
  may: YOU to
  means: fact:free_choice
