tests:
  - { group: 1-same, generator: same, size: 20, seeds: [1] }
  - { group: 1-same, generator: same, size: 200, seeds: [1, 2] }
  - { group: 2-small, generator: random, size: 12, seeds: [1, 2] }
  - { group: 2-small, generator: random, size: 200, seeds: [1, 2, 3] }
  - { group: 2-small, generator: scattered, size: 200, seeds: [1, 2] }
  - { group: 2-small, generator: hops, size: 200, seeds: [1, 2] }
  - { group: 2-small, generator: edges, size: 200, seeds: [1, 2] }
  - { group: 2-small, generator: strides, size: 200, seeds: [1, 2, 3] }
  - { group: 2-small, generator: longest, size: 200, seeds: [1] }
  - { group: 2-small, generator: widest, size: 200, seeds: [1] }
  - { group: 2-small, generator: diamonds, size: 200, seeds: [1] }
  - { group: 2-small, generator: unreachable, size: 199, seeds: [1] }
  - { group: 2-small, generator: unreachable-trap, size: 200, seeds: [1] }
  - { group: 3-unreachable, generator: unreachable, size: 200, seeds: [1, 2] }
  - { group: 3-unreachable, generator: unreachable-trap, size: 200, seeds: [1, 2] }
  - { group: 3-unreachable, generator: unreachable, size: 200000, seeds: [1] }
  - { group: 3-unreachable, generator: unreachable-deep, size: 200000, seeds: [1] }
  - { group: 3-unreachable, generator: unreachable-diamonds, size: 200000, seeds: [1] }
  - { group: 4-full, generator: random, size: 5000, seeds: [1, 2] }
  - { group: 4-full, generator: edges, size: 5000, seeds: [1] }
  - { group: 4-full, generator: unreachable-trap, size: 1000, seeds: [1] }
  - { group: 4-full, generator: random, size: 200000, seeds: [1] }
  - { group: 4-full, generator: worst, size: 200000, seeds: [1] }
  - { group: 4-full, generator: longest, size: 200000, seeds: [1] }
  - { group: 4-full, generator: rightward, size: 200000, seeds: [1] }
  - { group: 4-full, generator: leftward, size: 200000, seeds: [1] }
  - { group: 4-full, generator: widest, size: 200000, seeds: [2, 5] }
  - { group: 4-full, generator: diamonds, size: 200000, seeds: [1] }
  - { group: 4-full, generator: hops, size: 200000, seeds: [1, 2] }
  - { group: 4-full, generator: scattered, size: 200000, seeds: [1] }
personal:
  1-same:
    inputs:
      - { generator: same, size: 20 }
      - { generator: same, size: 200 }
    counts_with: 2-small
  2-small:
    inputs:
      - { generator: scattered, size: 40 }
      - { generator: hops, size: 200 }
      - { generator: worst, size: 200 }
  3-unreachable:
    inputs:
      - { generator: unreachable, size: 5000 }
      - { generator: unreachable-trap, size: 2000 }
      - { generator: unreachable-diamonds, size: 20000 }
    counts_with: 2-small
  4-full:
    inputs:
      - { generator: scattered, size: 20000 }
      - { generator: hops, size: 200000 }
      - { generator: worst, size: 200000 }
