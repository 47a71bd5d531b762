// Pays at least M instead of exactly M.
#include <cstdio>
#include <cstring>

const int INF = 1 << 20;
int k, c[10], memo[2001];

int pay(int rest) {
    if (rest <= 0) return 0;
    if (memo[rest]) return memo[rest];
    int best = INF;
    for (int i = 0; i < k; i++) {
        int count = pay(rest - c[i]) + 1;
        if (count < best) best = count;
    }
    return memo[rest] = best;
}

int main() {
    for (int m; scanf("%d", &m) == 1 && m;) {
        scanf("%d", &k);
        for (int i = 0; i < k; i++) scanf("%d", c + i);
        memset(memo, 0, sizeof memo);
        int count = pay(m);
        if (count == INF) puts("Impossible");
        else printf("%d\n", count);
    }
}
