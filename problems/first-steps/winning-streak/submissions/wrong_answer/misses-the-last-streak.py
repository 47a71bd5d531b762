best = 0
streak = 0
for game in input():
    if game == "W":
        streak += 1
    else:
        best = max(best, streak)
        streak = 0
print(best)
