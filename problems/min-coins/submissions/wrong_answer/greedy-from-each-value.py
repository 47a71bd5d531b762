# Tries greedy from each value downwards and keeps the best.
def fewest(amount, values):
    values.sort(reverse=True)
    counts = []
    for first in range(len(values)):
        rest, coins = amount, 0
        for value in values[first:]:
            coins += rest // value
            rest %= value
        if rest == 0:
            counts.append(coins)
    return min(counts, default="Impossible")


while True:
    amount = int(input())
    if amount == 0:
        break
    values = list(map(int, input().split()))[1:]
    print(fewest(amount, values))
