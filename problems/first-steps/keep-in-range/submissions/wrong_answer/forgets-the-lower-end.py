def keep_in_range(x, low, high):
    if low < x < high:
        return x
    if x < low:
        return low
    return high
