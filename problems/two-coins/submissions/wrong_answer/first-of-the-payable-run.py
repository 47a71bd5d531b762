# Prints the amount from which all can be paid, which is one too many.
a, b = map(int, input().split())
print((a - 1) * (b - 1))
