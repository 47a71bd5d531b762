def keep_in_range(x, low, high):
    if x < low:
        return low
    if x > high:
        return high
    return x
