// Solves the same amount again each time that it comes up.
#include <cstdio>

const int INF = 1 << 20;
int k, c[10];

int pay(int rest) {
    if (rest == 0) return 0;
    int best = INF;
    for (int i = 0; i < k; i++) {
        if (c[i] > rest) continue;
        int count = pay(rest - c[i]) + 1;
        if (count < best) best = count;
    }
    return best;
}

int main() {
    for (int m; scanf("%d", &m) == 1 && m;) {
        scanf("%d", &k);
        for (int i = 0; i < k; i++) scanf("%d", c + i);
        int count = pay(m);
        if (count == INF) puts("Impossible");
        else printf("%d\n", count);
    }
}
