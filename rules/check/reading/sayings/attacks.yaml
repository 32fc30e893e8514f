# Sayings about a card's own attack, and about the enemies that it moves. __init__.py explains the keys.

- like: Deal 1 damage to each enemy on your cell. Enemies on other cells are not affected.
  when: attack -protection
  needs: others/other+cell/rest not/shield/miss/nothing
  may: FOE hit harm it take up_to
- like: Deal 1 damage to each enemy on your cell. It does not reach the adjacent ones.
  when: attack -protection
  needs: adjacent/goal:beside not hit/harm
  may: FOE it up_to
  means: not hit cells:1
- like: Deal 1 damage to each enemy on your cell, but only if they attacked you.
  when: attack -trait
  needs: only+if they/enemy attack/hit you:object
  order: they/enemy you:object
  means: denied:harms
- like: Wound the nearest enemy on each side. Unless they are adjacent.
  when: attack -protection
  needs: unless adjacent/beside_you
  may: they enemy
  means: not hit cells:1
- like: Wound the nearest enemy on each side. This works only if they are adjacent.
  when: attack/approach/moves_enemies -protection -walk
  needs: only adjacent/beside_you/cells:1
  may: if they enemy work
  means: only upto cells:1
- like: Deal 1 damage to each enemy on your cell. You take none yourself.
  when: attack -protection
  needs: self/oneself/you+take+nobody/by+it not/nobody/nothing
  may: you take hit it damage:word harm
  never: not+you+take
- like: Deal 1 damage to each enemy on your cell. If there are none, it misses.
  when: attack/approach/moves_enemies
  needs: nobody/nobody+not/if+not/cell+not/not+track miss/past/nothing
  may: if there side cell track enemy they threat find happen it you attack:blow
- like: Deal 1 damage to each enemy on your cell. If they are guarding, they take nothing.
  when: attack/approach/moves_enemies -protection
  needs: stance nothing/not/past/miss/stay
  may: FOE YOU it take pull pulled push pushed grab hit HARM can
  never: not+shield not+miss not+stay
  means: except {stance}
- like: Wound the nearest enemy on the chosen side. Enemies on the other side are not hit.
  when: attack/approach/moves_enemies -protection
  needs: side:opposite/side:left/side:right not/nobody hit/count/pass/harm
  may: FOE it threat take
- like: Deal 1 damage to each enemy 2 cells away. It flies over anyone in between.
  when: attack -protection -movement
  needs: pass/go/ignore between
  may: FOE it threat over through past
  means: not hit between
- like: Deal 1 damage to each enemy on your cell, all of them and not just one.
  when: attack/moves_enemies
  needs: all+they/all+enemy+there/number:2+so+both/number:2+so+all/not+number:1
  may: if FOE there was:1 number:1
  means: denied:single_target
- like: Deal 1 damage to an enemy on your cell. If there are several, choose only one.
  when: attack/moves_enemies
  needs: several number:1/chosen/side:aimed
  may: FOE you if there only share cell hit take pull push who goal
  never: all
  means: fact:single_target
- like: Pull the nearest enemy to your cell. If several share a cell, pull them all.
  when: attack/moves_enemies
  needs: several/other all/both/also
  may: FOE if there cell cells:1 goal share go pull pulled push pushed hit take deal to here
  means: denied:single_target
- like: Wound the nearest enemy on each side. Those behind them are not hit.
  when: attack -protection
  needs: behind/goal:behind not/nothing
  may: FOE hit HARM take it threat
  means: denied:pierces
- like: Wound the nearest enemy on each side. The shot goes through.
  when: attack -protection -movement
  needs: through
  may: threat:ranged it hit pass go not
  means: fact:pierces
- like: Wound the nearest enemy on each side. If an enemy is on your cell, them too.
  when: attack
  needs: if here also
  may: FOE take hit
  means: also here
- like: Wound the nearest enemy on each side. It does not reach further than 2 cells.
  when: attack/approach -walk
  needs: upto/further+cells+not/not+hit+further/not+work+further cells/number
  may: work hit go pass only if they it from_you enemy away distance as
  means: only upto {cells} cells:{number}
- like: Throw a grenade 2 cells. If that is off the track, it explodes on the end cell.
  when: attack -movement
  needs: off_track throw/go/hit edge/end
  may: if it cell threat pass
  means: fact:wraps
- like: Deal 1 damage to each enemy on your cell. Defence does not stop this attack.
  when: attack -protection
  needs: guard/shield+against/shield+from shield/stop/work/work_on/hinder not/stop/hinder/it/both/damage:word
  may: not it attack from against they enemy both all damage:word wounds:word
  never: shield+from+damage
  means: guard {not} stop
- like: Run 3 cells towards the nearest enemy (invisible do not count).
  when: attack/approach/moves_enemies -protection
  needs: invisible ignore/not+count/not+see/not+hit
  may: FOE
  never: ignore+invisible:name
  means: stance:invisible ignore
- like: Teleport to the nearest enemy, even if they are invisible.
  when: attack/approach/moves_enemies -protection
  needs: invisible even/also/ignore+invisible:name
  may: FOE if hit it ignore
  means: even stance:invisible
- like: Throw a grenade 2 cells. If that is off the track, there is no damage.
  when: attack -movement
  needs: off_track not HARM
  may: if it this pass go
  means: denied:wraps
- like: Wound the nearest enemy on each side. Those behind them too.
  when: attack -protection -movement
  needs: behind/goal:behind also
  may: FOE hit HARM take
  means: fact:pierces
- like: Throw a grenade 2 cells. If that is off the track, it hits you.
  when: attack -movement
  needs: off_track you:object/self HARM/hit
  may: if it this pass go take oneself
  means: fact:wraps
- like: Wound the nearest enemy on each side. You cannot shoot your own cell.
  when: attack -protection
  needs: not here shoot/enemy/attack
  may: you can
  never: you:object not+enemy+here here+not+enemy
  means: not hit here
- like: You take 1 damage from every enemy on your cell.
  when: -trait -protection
  needs: you+take HARM goal:from enemy
  may: all here nearest side
  never: not
  means: you take {damage} {wounds}
