# Reads the distance again after the row has moved, which a large d takes off the board.
import sys
from collections import deque


def least_cost(n, m, flyer, start, target):
    cost = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        if here == target:
            return cost[here]
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            x, y = here[0] + dx, here[1] + dy
            if not (1 <= x <= n and 1 <= y <= m):
                continue
            while flyer[x][y]:
                x += dx * flyer[x][y]
                y += dy * flyer[x][y]
                x, y = min(max(x, 1), n), min(max(y, 1), m)
            if (x, y) not in cost:
                cost[x, y] = cost[here] + 1
                queue.append((x, y))
    return "Impossible"


read = map(int, sys.stdin.read().split()).__next__
while True:
    n, m = read(), read()
    if n == 0:
        break
    flyer = [[0] * (m + 1) for _ in range(n + 1)]
    for _ in range(read()):
        x, y = read(), read()
        flyer[x][y] = read()
    print(least_cost(n, m, flyer, (read(), read()), (read(), read())))
