// Sweeps once each way, as if a route turned at most once.
#include <cstdio>

const int INF = 1000000000;
int n, s, t, a[200001], best[200001];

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
    for (int i = 1; i <= n; i++) relax(i);
    for (int i = n; i >= 1; i--) relax(i);
    printf("%d\n", best[t] == INF ? -1 : best[t]);
}
