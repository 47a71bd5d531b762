best = 0
streak = 0
for game in input():
    if game == "W":
        streak += 1
        best = max(best, streak)
    else:
        streak = 0
print(best)
