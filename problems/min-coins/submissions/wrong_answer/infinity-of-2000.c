// Takes 2000 for infinity, which is also the largest answer.
#include <stdio.h>

#define INF 2000

int coin[10], dp[2001];

int main(void) {
    int m, k;
    while (scanf("%d", &m) == 1 && m != 0) {
        scanf("%d", &k);
        for (int i = 0; i < k; i++) scanf("%d", &coin[i]);
        for (int sum = 1; sum <= m; sum++) {
            dp[sum] = INF;
            for (int i = 0; i < k; i++) {
                if (coin[i] > sum) continue;
                if (dp[sum - coin[i]] + 1 < dp[sum]) dp[sum] = dp[sum - coin[i]] + 1;
            }
        }
        if (dp[m] == INF) puts("Impossible");
        else printf("%d\n", dp[m]);
    }
    return 0;
}
