// Remembers results that were worked out while a cycle was cut short.
#include <cstdio>

const int INF = 1000000000;
int n, s, t, a[200001], memo[200001];

int movesFrom(int i) {
    if (i < 1 || i > n) return INF;
    if (i == t) return 0;
    if (memo[i]) return memo[i];
    memo[i] = INF;
    int left = movesFrom(i - a[i]);
    int right = movesFrom(i + a[i]);
    return memo[i] = 1 + (left < right ? left : right);
}

int main() {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    int moves = movesFrom(s);
    printf("%d\n", moves >= INF ? -1 : moves);
}
