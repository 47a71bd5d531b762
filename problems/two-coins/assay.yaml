tests:
  - { group: 1-small, generator: random, size: 50, seeds: [1, 2, 3] }
  - { group: 1-small, generator: rising, size: 50, seeds: [1] }
  - { group: 1-small, generator: falling, size: 50, seeds: [1] }
  - { group: 1-small, generator: lopsided, size: 50, seeds: [1, 2] }
  - { group: 2-medium, generator: random, size: 10000, seeds: [1, 2, 3] }
  - { group: 2-medium, generator: rising, size: 10000, seeds: [1] }
  - { group: 2-medium, generator: falling, size: 10000, seeds: [1] }
  - { group: 2-medium, generator: lopsided, size: 10000, seeds: [1, 2] }
  - { group: 2-medium, generator: worst, size: 10000, seeds: [1] }
  - { group: 3-full, generator: random, size: 1000000000, seeds: [1, 2, 3] }
  - { group: 3-full, generator: rising, size: 100000, seeds: [1] }
  - { group: 3-full, generator: rising, size: 1000000000, seeds: [1] }
  - { group: 3-full, generator: falling, size: 1000000000, seeds: [1] }
  - { group: 3-full, generator: lopsided, size: 1000000000, seeds: [1, 2] }
  - { group: 3-full, generator: neighbours, size: 1000000000, seeds: [1] }
  - { group: 3-full, generator: worst, size: 1000000000, seeds: [1, 2, 3] }
# The sizes keep the answers of one group in separate ranges, so they always differ.
personal:
  1-small:
    inputs:
      - { generator: random, size: 11 }
      - { generator: rising, size: 24 }
      - { generator: falling, size: 50 }
  2-medium:
    inputs:
      - { generator: lopsided, size: 10000 }
      - { generator: rising, size: 4000 }
      - { generator: falling, size: 10000 }
  3-full:
    inputs:
      - { generator: rising, size: 1000000 }
      - { generator: falling, size: 500000000 }
      - { generator: worst, size: 1000000000 }
