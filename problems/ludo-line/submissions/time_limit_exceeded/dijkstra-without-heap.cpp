// Scans the whole board for the nearest open cell. Needs a large input.
#include <cstdio>

const int INF = 1000000000;
int n, s, t, a[200001], best[200001];
bool closed[200001];

void relax(int i) {
    int left = i - a[i], right = i + a[i];
    if (left >= 1 && best[i] + 1 < best[left]) best[left] = best[i] + 1;
    if (right <= n && best[i] + 1 < best[right]) best[right] = best[i] + 1;
}

int main() {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        best[i] = i == s ? 0 : INF;
    }
    while (true) {
        int nearest = 0, least = INF;
        for (int i = 1; i <= n; i++)
            if (!closed[i] && best[i] < least) nearest = i, least = best[i];
        if (nearest == 0) break;
        closed[nearest] = true;
        relax(nearest);
    }
    printf("%d\n", best[t] == INF ? -1 : best[t]);
}
