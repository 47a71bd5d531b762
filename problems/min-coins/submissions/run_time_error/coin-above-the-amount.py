# Marks each value in a table that ends at M.
def fewest(amount, values):
    unpayable = amount + 1
    best = [0] + [unpayable] * amount
    for value in values:
        best[value] = 1
        for total in range(value, amount + 1):
            if best[total - value] + 1 < best[total]:
                best[total] = best[total - value] + 1
    return "Impossible" if best[amount] == unpayable else best[amount]


while True:
    amount = int(input())
    if amount == 0:
        break
    values = list(map(int, input().split()))[1:]
    print(fewest(amount, values))
