tests:
  - { group: 1-small, generator: sparse, size: 5, seeds: [1, 2, 3] }
  - { group: 1-small, generator: blank-goal, size: 5, seeds: [1, 2] }
  - { group: 1-small, generator: blocked, size: 5, seeds: [1] }
  - { group: 1-small, generator: blocked-goal, size: 5, seeds: [1] }
  - { group: 1-small, generator: islands, size: 4, seeds: [1] }
  - { group: 1-small, generator: dear, size: 5, seeds: [1] }
  - { group: 1-small, generator: upward, size: 5, seeds: [1, 2] }
  - { group: 1-small, generator: leftward, size: 5, seeds: [1, 2] }
  - { group: 2-medium, generator: random, size: 14, seeds: [1, 2, 3] }
  - { group: 2-medium, generator: sparse, size: 20, seeds: [1, 2] }
  - { group: 2-medium, generator: blank-goal, size: 20, seeds: [1] }
  - { group: 2-medium, generator: blocked, size: 20, seeds: [1] }
  - { group: 2-medium, generator: blocked-goal, size: 20, seeds: [1] }
  - { group: 2-medium, generator: costliest, size: 20, seeds: [1] }
  - { group: 2-medium, generator: worst, size: 14, seeds: [1] }
  - { group: 2-medium, generator: islands, size: 20, seeds: [1, 2] }
  - { group: 2-medium, generator: winding, size: 20, seeds: [1, 2] }
  - { group: 2-medium, generator: full, size: 14, seeds: [1] }
  - { group: 2-medium, generator: maze, size: 20, seeds: [1, 2] }
  - { group: 3-sparse, generator: sparse, size: 100, seeds: [1, 2] }
  - { group: 3-sparse, generator: blank-goal, size: 100, seeds: [1] }
  - { group: 3-sparse, generator: blocked, size: 100, seeds: [1] }
  - { group: 3-sparse, generator: blocked-goal, size: 100, seeds: [1] }
  - { group: 3-sparse, generator: worst, size: 31, seeds: [1] }
  - { group: 3-sparse, generator: winding, size: 100, seeds: [1, 2] }
  - { group: 3-sparse, generator: islands, size: 44, seeds: [1] }
  - { group: 3-sparse, generator: random, size: 31, seeds: [1, 2] }
  - { group: 3-sparse, generator: costliest, size: 50, seeds: [1] }
  - { group: 3-sparse, generator: maze, size: 100, seeds: [1] }
  - { group: 4-full, generator: random, size: 100, seeds: [1, 2, 3, 4] }
  - { group: 4-full, generator: worst, size: 100, seeds: [1, 2, 3] }
  - { group: 4-full, generator: full, size: 100, seeds: [1, 2] }
  - { group: 4-full, generator: moat, size: 100, seeds: [1] }
  - { group: 4-full, generator: blocked-goal, size: 100, seeds: [1] }
  - { group: 4-full, generator: islands, size: 100, seeds: [1, 2] }
  - { group: 4-full, generator: snake, size: 100, seeds: [1, 2] }
  - { group: 4-full, generator: costliest, size: 100, seeds: [1] }
  - { group: 4-full, generator: maze, size: 100, seeds: [1] }
  - { group: 4-full, generator: blank-goal, size: 100, seeds: [2] }
personal:
  1-small:
    inputs:
      - { generator: middling, size: 5 }
      - { generator: upward, size: 5 }
      - { generator: leftward, size: 5 }
  2-medium:
    inputs:
      - { generator: worst, size: 14 }
      - { generator: maze, size: 20 }
      - { generator: blocked-goal, size: 20 }
  3-sparse:
    inputs:
      - { generator: worst, size: 31 }
      - { generator: maze, size: 100 }
      - { generator: blocked-goal, size: 100 }
  4-full:
    inputs:
      - { generator: worst, size: 100 }
      - { generator: islands, size: 100 }
      - { generator: maze, size: 100 }
