n = int(input())
temperatures = list(map(int, input().split()))
highest = temperatures[0]
for t in temperatures:
    if t > highest:
        highest = t
print(highest)
