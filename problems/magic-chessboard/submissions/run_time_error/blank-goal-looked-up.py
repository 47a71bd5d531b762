# Looks up the colour of the goal, which may have none.
import heapq
import sys


def least_cost(m, colours):
    heap = [(0, 1, 1, colours[1, 1])]
    done = set()
    while heap:
        cost, x, y, colour = heapq.heappop(heap)
        if (x, y) == (m, m):
            return cost + (colours[m, m] != colour)
        if (x, y, colour) in done:
            continue
        done.add((x, y, colour))
        for u, v in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if (u, v) in colours:
                heapq.heappush(heap, (cost + (colours[u, v] != colour), u, v, colours[u, v]))
            elif 1 <= u <= m and 1 <= v <= m and (x, y) in colours:
                heapq.heappush(heap, (cost + 2, u, v, colour))
    return -1


m, n = map(int, sys.stdin.readline().split())
colours = {}
for _ in range(n):
    x, y, c = map(int, sys.stdin.readline().split())
    colours[x, y] = c
print(least_cost(m, colours))
