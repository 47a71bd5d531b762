difficulty: 1
