// Mixes no more than two values.
#include <stdio.h>

int main(void) {
    int m, k, c[10];
    while (scanf("%d %d", &m, &k) == 2) {
        int best = m + 1;
        for (int i = 0; i < k; i++) {
            scanf("%d", &c[i]);
            for (int j = 0; j <= i; j++) {
                for (int n = 0; n * c[i] <= m; n++) {
                    int rest = m - n * c[i];
                    if (rest % c[j] == 0 && n + rest / c[j] < best) best = n + rest / c[j];
                }
            }
        }
        if (best > m) puts("Impossible");
        else printf("%d\n", best);
    }
    return 0;
}
