# Expects a and b on separate lines.
a = int(input())
b = int(input())
print(a * b - a - b)
