# Always takes the largest coin that fits.
def fewest(amount, values):
    coins = 0
    for value in sorted(values, reverse=True):
        coins += amount // value
        amount %= value
    return "Impossible" if amount else coins


while True:
    amount = int(input())
    if amount == 0:
        break
    values = list(map(int, input().split()))[1:]
    print(fewest(amount, values))
