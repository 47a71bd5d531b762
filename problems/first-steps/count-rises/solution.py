def count_rises(heights):
    rises = 0
    for i in range(1, len(heights)):
        if heights[i] > heights[i - 1]:
            rises += 1
    return rises
