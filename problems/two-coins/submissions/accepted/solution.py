# The largest amount that cannot be paid is ab - a - b.
a, b = map(int, input().split())
print(a * b - a - b)
