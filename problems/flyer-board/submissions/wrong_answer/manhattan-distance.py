# Ignores the flyers.
while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    for _ in range(int(input())):
        input()
    sx, sy = map(int, input().split())
    tx, ty = map(int, input().split())
    print(abs(sx - tx) + abs(sy - ty))
