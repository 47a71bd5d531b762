# Recurses once for each layer, past Python's limit of 1000 calls. Needs a large input.
n, s, t = map(int, input().split())
a = [0] + list(map(int, input().split()))
seen = {s}


def search(layer):
    if not layer:
        return -1
    if t in layer:
        return 0
    fresh = {j for i in layer for j in (i - a[i], i + a[i]) if 1 <= j <= n} - seen
    seen.update(fresh)
    rest = search(fresh)
    return rest if rest == -1 else rest + 1


print(search({s}))
