# Breadth-first search, with the end of every chain of flights worked out beforehand.
import sys


def least_cost(n, m, flyers, start, target):
    # Cells are numbered row after row. Each table says where a move from a cell ends.
    cells = n * m
    up, down, left, right = (list(range(cells)) for _ in range(4))
    up[m:] = range(cells - m)
    down[:-m] = range(m, cells)
    for row in range(0, cells, m):
        left[row + 1 : row + m] = range(row, row + m - 1)
        right[row : row + m - 1] = range(row + 1, row + m)
    # Landing on a cell ends like stepping onto it, and in this order that is already known.
    flyers.sort()
    for x, y, d in flyers:
        cell = x * m + y
        up[cell + m] = up[cell + m - min(d, x) * m]
        left[cell + 1] = left[cell + 1 - min(d, y)]
    for x, y, d in reversed(flyers):
        cell = x * m + y
        down[cell - m] = down[cell - m + min(d, n - 1 - x) * m]
        right[cell - 1] = right[cell - 1 + min(d, m - 1 - y)]

    cost = [-1] * cells
    cost[start] = 0
    queue = [start]
    for cell in queue:
        if cell == target:
            return cost[cell]
        for after in up[cell], down[cell], left[cell], right[cell]:
            if cost[after] < 0:
                cost[after] = cost[cell] + 1
                queue.append(after)
    return "Impossible"


def main():
    read = map(int, sys.stdin.buffer.read().split()).__next__
    while True:
        n, m = read(), read()
        if n == 0:
            break
        flyers = [(read() - 1, read() - 1, read()) for _ in range(read())]
        start = (read() - 1) * m + read() - 1
        target = (read() - 1) * m + read() - 1
        print(least_cost(n, m, flyers, start, target))


main()
