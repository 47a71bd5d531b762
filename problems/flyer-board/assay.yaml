tests:
  - { group: 1-no-flyers, generator: empty, size: 6, seeds: [1] }
  - { group: 1-no-flyers, generator: empty, size: 100, seeds: [1, 2, 3] }
  - { group: 2-small, generator: random, size: 6, seeds: [1] }
  - { group: 2-small, generator: random, size: 10, seeds: [1, 2] }
  - { group: 2-small, generator: narrow, size: 10, seeds: [1] }
  - { group: 2-small, generator: chains, size: 10, seeds: [1, 2, 3] }
  - { group: 2-small, generator: conveyor, size: 10, seeds: [1] }
  - { group: 2-small, generator: overshoot, size: 10, seeds: [1, 2] }
  - { group: 2-small, generator: fly-over, size: 10, seeds: [1] }
  - { group: 2-small, generator: ringed, size: 10, seeds: [1, 2] }
  - { group: 2-small, generator: detour, size: 10, seeds: [1] }
  - { group: 2-small, generator: leftovers, size: 10, seeds: [1] }
  - { group: 2-small, generator: worst, size: 10, seeds: [1, 2] }
  - { group: 3-full, generator: empty, size: 100, seeds: [4] }
  - { group: 3-full, generator: random, size: 6, seeds: [2] }
  - { group: 3-full, generator: random, size: 25, seeds: [1, 2] }
  - { group: 3-full, generator: random, size: 100, seeds: [1, 2] }
  - { group: 3-full, generator: narrow, size: 100, seeds: [1, 2] }
  - { group: 3-full, generator: chains, size: 30, seeds: [1, 2] }
  - { group: 3-full, generator: chains, size: 100, seeds: [1] }
  - { group: 3-full, generator: conveyor, size: 100, seeds: [1] }
  - { group: 3-full, generator: overshoot, size: 100, seeds: [1] }
  - { group: 3-full, generator: crossing, size: 100, seeds: [1] }
  - { group: 3-full, generator: fan-out, size: 100, seeds: [1] }
  - { group: 3-full, generator: fly-over, size: 100, seeds: [1] }
  - { group: 3-full, generator: ringed, size: 100, seeds: [1] }
  - { group: 3-full, generator: detour, size: 100, seeds: [1] }
  - { group: 3-full, generator: leftovers, size: 100, seeds: [1] }
  - { group: 3-full, generator: worst, size: 10, seeds: [3, 4] }
  - { group: 3-full, generator: worst, size: 100, seeds: [1, 2] }
personal:
  1-no-flyers:
    inputs: [{ generator: empty, size: 100 }]
  2-small:
    inputs: [{ generator: random, size: 10 }, { generator: worst, size: 10 }]
  3-full:
    inputs: [{ generator: narrow, size: 100 }, { generator: worst, size: 100 }]
