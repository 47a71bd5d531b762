h, m, d = map(int, input().split())
end = h * 60 + m + d
print(end // 60, end % 60)
