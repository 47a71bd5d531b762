difficulty: 2
