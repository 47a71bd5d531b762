def one_digit(n):
    if n < 10:
        return n
    total = 0
    for digit in str(n):
        total += int(digit)
    return one_digit(total)
