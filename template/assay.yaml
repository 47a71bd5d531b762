# Tests that the generators in problem.ts make: one for each seed.
tests:
  - { group: 1-small, generator: random, size: 100, seeds: [1, 2] }
  - { group: 1-small, generator: negative, size: 100, seeds: [1] }
  - { group: 2-full, generator: random, size: 100000, seeds: [1, 2] }
  - { group: 2-full, generator: negative, size: 100000, seeds: [1] }
  - { group: 2-full, generator: worst, size: 100000, seeds: [1] }
# What a student who hands in answers is given, with seeds of their own.
personal:
  1-small:
    inputs:
      - { generator: random, size: 100 }
      - { generator: negative, size: 20 }
  2-full:
    inputs:
      - { generator: random, size: 100000 }
      - { generator: worst, size: 100000 }
