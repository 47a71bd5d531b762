# Has a special case for a coin of 2 that expects it to come first.
a, b = map(int, input().split())
if min(a, b) == 2:
    print(b - 2)
else:
    print(a * b - a - b)
