- name: Hook, then Melee
  set: {resolution: priority}
  first: 1
  round: 1
  tie_break: 0
  players:
    - {cell: -4, program: [hook right, melee], trait: runner}
    - {cell: 4, damage: 1, wounds: 1, program: [defence, ranged]}
  expect: {cells: [-4, -4], damage: [0, 2], wounds: [0, 1], status: continue, winners: [], out: [], draft: [2, 1]}
- name: {ru: Граната решает ничью, en: A grenade breaks the tie}
  note: {ru: Второй дополнительный раунд., en: The second tie-break round.}
  rule: end
  set: {ending: three_rounds, wounds_per_damage: 3}
  first: 2
  round: 5
  tie_break: 2
  players:
    - {cell: 1, wounds: 2, program: [grenade moon]}
    - {cell: -1, program: [redirect]}
  expect: {damage: [0, 1], wounds: [2, 0], status: won, winners: [1]}
