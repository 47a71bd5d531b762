tests:
  - { group: 1-small, generator: random, size: 8, seeds: [1] }
  - { group: 1-small, generator: random, size: 30, seeds: [1, 2] }
  - { group: 1-small, generator: greedy-trap, size: 30, seeds: [1, 2] }
  - { group: 1-small, generator: few-ways, size: 30, seeds: [1, 2] }
  - { group: 1-small, generator: deep-exchange, size: 30, seeds: [1] }
  - { group: 1-small, generator: near-gap, size: 30, seeds: [1] }
  - { group: 1-small, generator: common-divisor, size: 30, seeds: [1] }
  - { group: 1-small, generator: large-coins, size: 30, seeds: [1] }
  - { group: 1-small, generator: many-coins, size: 30, seeds: [1] }
  - { group: 1-small, generator: leftovers, size: 30, seeds: [1] }
  - { group: 1-small, generator: worst, size: 30, seeds: [1, 2] }
  - { group: 2-full, generator: random, size: 200, seeds: [1] }
  - { group: 2-full, generator: greedy-trap, size: 200, seeds: [1] }
  - { group: 2-full, generator: few-ways, size: 200, seeds: [1] }
  - { group: 2-full, generator: random, size: 2000, seeds: [1, 2] }
  - { group: 2-full, generator: greedy-trap, size: 2000, seeds: [1, 2] }
  - { group: 2-full, generator: few-ways, size: 2000, seeds: [1, 2] }
  - { group: 2-full, generator: deep-exchange, size: 2000, seeds: [1] }
  - { group: 2-full, generator: near-gap, size: 2000, seeds: [1] }
  - { group: 2-full, generator: common-divisor, size: 2000, seeds: [1] }
  - { group: 2-full, generator: large-coins, size: 2000, seeds: [1] }
  - { group: 2-full, generator: many-coins, size: 2000, seeds: [1] }
  - { group: 2-full, generator: leftovers, size: 2000, seeds: [1] }
  - { group: 2-full, generator: worst, size: 2000, seeds: [1, 2] }
personal:
  1-small:
    inputs: [{ generator: random, size: 30 }, { generator: worst, size: 30 }]
  2-full:
    inputs: [{ generator: random, size: 2000 }, { generator: worst, size: 2000 }]
