# Sayings about stances. __init__.py explains the keys.

# Whom it protects, and from what
- like: Attacks do not harm you. This works only for you.
  when: protection
  needs: only you/self/pass_by
  may: shield work work_on guard it cards to_you hit
  means: denied:covers_others
- like: Attacks do not harm you. Others on your cell are not protected.
  when: just_protection
  needs: others/other/rest/enemy/all here/cell
  may: not shield work work_on it guard cards goal:to go to from any
  means: fact:covers_others
- like: Attacks do not harm anyone on your cell.
  when: -attack
  needs: all+enemy+here/nobody+here/not+enemy+here attack/threat/cards not/nobody/shield/ignore/invisible
  may: you:object harm hit take deal see count as goal from except
  means: "{attack} {threat} {cards} not hit you:object {except} fact:covers_others"
- like: Deal 1 damage to each enemy on your cell. You guard only if you hit somebody.
  when: attack/protection -trait -movement
  needs: only+if hit/there+nobody+not
  may: you guard shield work enemy from attack
  never: you:object
  means: threat:ranged hit you:object
- like: You are safe from a Grenade only. The rest works as usual.
  when: protection
  needs: rest/others usual/hit
  may: work all
- like: Jump 1 cell. Shots miss the jumper.
  when: movement -attack
  needs: threat:ranged stance:dodge miss/not+hit/past/ignore
  may: pass
  means: threat:ranged miss you:object
- like: Attacks do not harm you. A Grenade counts as an attack too.
  when: protection -trait -attack
  needs: threat also/even
  may: it count as attack
  means: also {threat}
- like: Shots are sent back to the attacker. The shot does not go past you.
  when: protection -movement
  needs: threat:ranged not+pass_by/not+further/stop+there
  may: you go hit
  never: you+not
  means: denied:shot_flies_on
- like: Attacks do not harm you, unless the attacker is on your cell.
  when: protection -trait
  needs: unless attacker/they/enemy here
  means: threat:melee hit you:object
- like: Block only the first attack.
  when: -trait
  needs: first+attack/number:1+attack/first+on+you+attack shield/not
  may: only you hit against take HARM from goal:from deal
  means: shield attack fact:stops_only_one
- like: Block the first attack. Any others hit as usual.
  when: protection remark
  needs: rest/others/nth hit/work/go
  may: any all attack same step you
- like: Shots are sent back to the attacker. It does not work against the rest.
  when: protection
  needs: rest/others not work/work_on/shield
  may: against from all it attack
- like: If you are attacked, take a wound instead of damage.
  when: -trait -answer -attack
  needs: you/if wounds/instead_wounds instead/instead_damage/instead_wounds attack/hit/take
  may: if attack hit deal take damage harm it guard from
  means: attack hit you:object
- like: Attacks deal you double damage.
  when: -trait -answer -attack
  needs: attack you double/extra/extra_damage/extra_wounds/less
  may: deal take from HARM all any
  means: attack hit you:object
- like: Melee attacks do you no harm. A Grenade still does.
  when: protection
  needs: threat still
  may: or
  means: "{threat} still hit you:object"
- like: Shots miss you. The same goes for Grenades.
  when: protection
  needs: threat same/so
  may: go work
  means: also {threat}
- like: "Enemy cards ignore you. The exception is a Grenade: it still hits you."
  when: protection
  needs: except hit/deal/work/guard+not
  may: you they it HARM goal:from
  never: not+hit not+work not+deal
  means: "{except}"
- like: Enemy cards ignore you. There are no exceptions.
  when: protection
  needs: not+except
  never: except:melee except:ranged except:grenade
- like: Ranged attacks that reach you hit the farthest enemy instead.
  when: -trait -attack
  needs: threat:ranged/attack behind/nearest/farthest/side:aimed/chosen enemy you:object/redirect/reflect/instead/further
  may: YOU FOE if go pass pass_by hit take wounds harm goal from_you to_you away through they
  means: threat:ranged pass further
- like: Shots are sent back to the attacker, but only if they are on an adjacent cell.
  when: answer -trait
  needs: only/if+attacker cells:1/beside_you/adjacent/upto/goal:beside
  may: if they attacker it work cells go from threat only
  means: denied:any_range

# Being absent
- like: Enemies count you as off the track.
  when: -attack
  needs: you/self invisible/off_track cards/enemy
  may: FOE work count as it track rest go to except if chosen
  means: you:object invisible {except}
- like: You do not count for other players' cards (except Grenade).
  when: -attack
  needs: you/self not for/as/count cards/enemy
  may: FOE work track it if except
  never: can
  means: you:object invisible {except}
- like: No enemy card can find or affect you.
  when: -attack -movement
  needs: you/self not/nobody/nothing see/find/or+enemy/can+enemy/cards+can
  may: FOE cards hit harm go push pull attack shoot or except
  means: you:object invisible {except}

# Enemies who walk in
- like: Every enemy on the track goes the opposite way.
  when: -movement -turning
  needs: all enemy side:opposite/back/turn/opposite track/go
  may: track they aim
  never: turn+all+enemy+who
  means: enemy approach turn
- like: Enemies turn round when they enter a cell next to yours.
  when: -movement
  needs: enemy turn cells:1/beside_you/goal:beside/adjacent
  may: FOE if go pass through cell to your here back side:opposite
  means: enemy approach turn
- like: An enemy who walks into your cell turns round. One who starts there may leave freely.
  when: turning
  needs: begin freely/can/not+turn/not+hit/not+work
  may: FOE it if number:1 go here there goal away from_here
  means: fact:leaves_freely
- like: If you are attacked, you take no damage, only wounds.
  when: -trait -answer -attack
  needs: not damage only+wounds
  may: you take if attack from
  means: attack hit you:object
- like: Your cards treat enemies as absent.
  when: -attack -movement
  needs: it count/ignore/not+see enemy
  may: as invisible all they not there except
  order: it count/ignore/see enemy
  means: cards see you:object
- like: Attacks do not harm anybody.
  when: -attack -protection
  needs: attack not+deal+nobody/not+harm+nobody/not+harm+all+enemy
  may: harm
  means: attack not hit you:object fact:covers_others
- like: Enemies take no harm from attacks.
  when: -trait -turning
  needs: enemy not take from attack/threat
  may: HARM or all
  order: enemy take
  never: here
  means: fact:covers_others
- like: Enemies who walk through you turn round, unless they jump, teleport or are pulled.
  when: turning
  needs: except/unless/not/ignore/shield jump/teleport/while:dodge/walk_or_jump pull/pulled/jump+and+teleport
  may: they it this or work work_on count to step teleport jump while:dodge except if turn go harm against enemy
  means: not {jump} {teleport} pull
- like: Enemies who walk through you turn round. They can jump, teleport or pull to you as usual.
  when: turning
  needs: can usual jump/teleport pull/pulled
  may: they or to_you teleport jump
  means: not {jump} {teleport} pull
- like: Attacks do not harm you. But only if you stand on the centre.
  when: protection -trait -movement
  needs: only if/while centre
  may: you it work
  means: fact:needs_centre
