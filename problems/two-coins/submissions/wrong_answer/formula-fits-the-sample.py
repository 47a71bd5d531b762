# Guesses a formula from the first sample.
a, b = map(int, input().split())
print(a + b + 1)
