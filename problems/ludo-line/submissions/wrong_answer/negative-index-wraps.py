# Forgets the left edge, where a negative index counts from the end of the list.
from collections import deque

n, s, t = map(int, input().split())
a = [0] + list(map(int, input().split()))
moves = [-1] * (n + 1)
moves[s] = 0
queue = deque([s])
while queue:
    i = queue.popleft()
    for j in (i - a[i], i + a[i]):
        if j <= n and moves[j] == -1:
            moves[j] = moves[i] + 1
            queue.append(j % (n + 1))
print(moves[t])
