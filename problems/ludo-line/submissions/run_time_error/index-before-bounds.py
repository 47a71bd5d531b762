# Looks a cell up before checking that it is on the board.
from collections import deque

n, s, t = map(int, input().split())
a = [0] + list(map(int, input().split()))
moves = [-1] * (n + 1)
moves[s] = 0
queue = deque([s])
while queue:
    i = queue.popleft()
    for j in (i - a[i], i + a[i]):
        if moves[j] == -1 and 1 <= j <= n:
            moves[j] = moves[i] + 1
            queue.append(j)
print(moves[t])
