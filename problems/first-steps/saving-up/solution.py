n = int(input())
day = 0
saved = 0
while saved < n:
    day += 1
    saved += day
print(day)
