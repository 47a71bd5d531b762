from itertools import accumulate

input()
values = map(int, input().split())
print(max(accumulate(values, lambda ending_before, value: max(ending_before, 0) + value)))
