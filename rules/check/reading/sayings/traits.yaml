# Sayings in a trait's text. __init__.py explains the keys.

# Longer movements
- like: Your first move each round goes 1 cell further. Later ones are unchanged.
  when: bonus
  needs: rest/next/nth/other/others/further/farthest/first+usual usual/not/shield/nothing
  may: FOE go jump stay extra take work cards round your to
- like: Your first move each round goes 1 cell further. If it goes nowhere, the bonus is not spent.
  when: bonus
  needs: not+spend/not+be+spend/not+lose/not+be+lose/extra+pass/extra+stay/extra+teleport/extra+go
  may: YOU extra it if go take stay stop cell edge end to next number:1 nth first each_round
  means: denied:bonus_spent
- like: Your first move each round goes 1 cell further. The bonus is spent even if you go nowhere.
  when: bonus
  needs: spend/lose even/still/extra not/stay/stop/first
  may: YOU extra it if go take cell edge end away from first each_round
  never: not+spend not+lose
  means: fact:bonus_spent
- like: Your first jump goes 1 cell further. The bonus comes back each round.
  when: bonus
  needs: each_round extra/it/this
  may: reflect back go work
  means: each_round
- like: Your Melee deals an extra wound. Once a game.
  when: trait bonus/answer/attack
  needs: once game/each_game
  may: only it work
  means: only_once
- like: Your Melee deals an extra wound. It works only once a round.
  when: trait attack/answer
  needs: only once round
  may: it work
  means: fact:wears_off
- like: Your first move goes 1 cell further, but only once.
  when: bonus
  needs: only once/number:1
  may: if
- like: Your first jump goes 1 cell further. So does your first move.
  when: bonus
  needs: so/also go/jump your/first
  means: also {go} {jump}
- like: Your first move goes 1 cell further. Move ×2 and Move ×3 both count.
  when: bonus
  needs: times:2 times:3
  may: go or both count work even it
- like: Your Melee deals an extra wound. The damage stays.
  when: trait attack
  needs: damage:word stay/usual
  may: it goal:from they your
- like: Your Melee deals an extra wound. It still deals 1 damage.
  when: extra_harm
  needs: damage/wounds stay/usual/still
  may: it goal:from they your deal take enemy threat:melee
  never: damage:word wounds:word
  means: deal instead_damage:{damage} instead_wounds:{wounds}
- like: Your first jump goes 1 cell further, but only towards the centre.
  when: trait bonus/attack/answer
  needs: only centre/side:left/side:right
  may: you it if jump go to toward work they aim enemy
  means: denied:works_anywhere
- like: Your Melee deals an extra wound. Only the first attack each round.
  when: trait attack
  needs: only first each_round/each_game
  may: to threat attack it work
  means: fact:wears_off
- like: You start the game with an extra Jump card in your hand.
  when: trait
  needs: hand/begin+game/begin+each_game/cards+as extra/less jump/cards/go
  may: YOU number:1 number:2 take grab as rest other enemy goal:to they
  means: fact:changes_hand

# Attacks
- like: Your Melee also reaches adjacent cells.
  when: trait
  needs: threat/attack/hit cells/adjacent/beside_you/further/distance/goal:beside
  may: YOU FOE it extra up_to goal:to to first each_round pass throw go number cell within
  never: you:object extra+threat:ranged
  means: fact:lengthens_attacks
- like: Your Melee deals an extra wound. Your Ranged attacks are unchanged.
  when: trait attack/answer
  needs: threat usual
  may: your stay work hit or FOE
  means: not {threat}
- like: Your Melee deals an extra wound. This includes Melee and Defence.
  when: trait attack/answer
  needs: threat:melee+and+guard/threat:melee+with+guard
  may: not even it hit count work work_on attack cards as shield past your to
  means: fact:works_combined
- like: Your Melee deals an extra wound, except on Melee and Defence.
  when: trait attack/answer
  needs: except:melee+and+guard/except:melee+with+guard
  may: cards
  means: denied:works_combined
- like: Melee attacks against you deal an extra wound.
  when: trait
  needs: threat/attack you:object/you+take/to_you extra/extra_wounds/extra_damage/less/damage+and+wounds HARM/extra_wounds/extra_damage
  may: FOE deal hit take against from
  never: your
  means: fact:changes_harm_taken
- like: If your Melee is blocked, you take 1 damage.
  when: trait
  needs: your+threat:melee/you+hit+threat:melee guard/shield/stop/reflect/stance:guard HARM
  may: FOE you if hit take but stance:guard from still deal to
  never: you:object+hit they+hit
  order: guard/shield/stop/reflect/stance:guard HARM
  means: fact:harms_when_blocked

# Answers to an attack
- like: Deal 1 damage to any enemy whose Melee your guard stops.
  when: trait
  needs: threat guard/shield/stop damage/wounds who/attacker
  may: FOE YOU if deal take hit go goal:to to reflect against under after from goal:from
  never: your+threat you+take enemy+guard reflect+stop enemy+shield+threat
  means: guard {threat} attacker take {damage} {wounds}
- like: A Melee attacker takes 1 damage. This works only while you are guarding.
  when: trait answer
  needs: guard/shield only/while
  may: YOU if it work goal:from they attack
  means: guarded
- like: A Melee attacker takes 1 damage, even if you are not guarding.
  when: trait answer
  needs: guard/shield even+you+not/even+you+be+not/even+not/for+it+not/unless/guard+be+not/or+not
  may: YOU if
  means: unguarded
- like: When you block a Melee attack, the attacker takes 1 damage. Without a guard it works too.
  when: trait answer
  needs: not+guard also/still
  may: it reflect send work back
  means: unguarded
- like: When you block a Melee attack, the attacker takes 1 damage. Without a guard, nothing is sent back.
  when: trait answer
  needs: not+guard reflect/send/HARM/not+work
  may: nothing back
  means: guarded
- like: When you block a Melee attack, the attacker takes 1 damage. Blocked shots and Grenades send nothing back.
  when: trait answer
  needs: threat:ranged/threat:grenade not/nothing stop/shield/reflect/send
  may: count work work_on or back from goal:from against it
  means: not {threat}
- like: When you block a Melee attack, every enemy on the track takes 1 damage.
  when: trait attacked
  needs: all+enemy HARM
  may: take deal goal:to track here
  means: fact:harms_bystanders
- like: When you block a Melee attack, the attacker is pushed 2 cells.
  when: trait attacked/answer
  needs: push/pushed
  may: attacker they enemy cells cell number away back from_you
  means: fact:moves_attacker

# Health
- like: Your health is doubled.
  when: trait
  needs: health double/times:2
  may: YOU extra to
  means: fact:doubles_health
- like: You need one extra wound before your wounds become damage.
  when: trait
  needs: endure/turn/not+turn/to+deal/before/count wounds/extra_wounds
  may: YOU it take damage extra less was as rest enemy end
  never: threat attack
  means: fact:changes_wounds
- like: You start the game with 1 damage.
  when: trait
  needs: begin damage
  may: you game each_game
  means: score extra {damage}
- like: One of your damage does not count toward your score. It still counts for draft order.
  when: health
  needs: still count draft
  may: it
  never: not
  means: denied:changes_draft
- like: You have 1 more health. Also for draft order.
  when: health
  needs: draft also/not
  may: also not
  means: fact:changes_draft
- like: Your Melee deals an extra wound. Your Ranged attacks get no such bonus.
  when: trait attack/answer
  needs: threat not extra/reflect
  may: they your take
  never: threat:melee
  means: not {threat}
- like: Add one wound to the first Melee hit you land.
  when: trait
  needs: first threat extra_wounds/wounds/extra_damage
  may: only your you to hit deal play go damage each_round each_game
  order: first threat
  never: you:object
  means: fact:wears_off
- like: Your first jump each game goes 1 cell further, then there is no bonus.
  when: bonus
  needs: then extra not
- like: You gain 1 health each round.
  when: trait
  needs: health extra/take each_round
  may: you take number begin
  means: fact:heals
- like: Reduce all damage you take by 1.
  when: trait
  needs: less all damage take
  may: you number
  never: count tally
  means: fact:changes_harm_taken
- like: Double your starting health.
  when: trait
  needs: double begin health
  may: your
  means: fact:doubles_health
