# Takes a distance of 0 to mean "not visited", so the start is visited again.
from collections import deque

n, s, t = map(int, input().split())
a = [0] + list(map(int, input().split()))
moves = [0] * (n + 1)
queue = deque([s])
while queue:
    i = queue.popleft()
    for j in (i - a[i], i + a[i]):
        if 1 <= j <= n and moves[j] == 0:
            moves[j] = moves[i] + 1
            queue.append(j)
print(moves[t] if moves[t] or s == t else -1)
