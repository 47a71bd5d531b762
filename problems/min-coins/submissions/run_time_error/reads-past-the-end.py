# Reads the line of values before looking for the closing 0.
def fewest(amount, values):
    unpayable = amount + 1
    best = [0] + [unpayable] * amount
    for value in values:
        for total in range(value, amount + 1):
            if best[total - value] + 1 < best[total]:
                best[total] = best[total - value] + 1
    return "Impossible" if best[amount] == unpayable else best[amount]


while True:
    amount = int(input())
    values = list(map(int, input().split()))[1:]
    if amount == 0:
        break
    print(fewest(amount, values))
