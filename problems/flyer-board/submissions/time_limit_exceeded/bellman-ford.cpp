// Relaxes every move N * M times.
#include <cstdio>
#include <cstring>

const int INF = 1000000;
const int DIR[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
int N, M, K, fly[101][101], best[101][101];

void land(int &x, int &y, int k) {
    if (x < 1) x = 1;
    if (x > N) x = N;
    if (y < 1) y = 1;
    if (y > M) y = M;
    int d = fly[x][y];
    if (d > 0) land(x += DIR[k][0] * d, y += DIR[k][1] * d, k);
}

void relax() {
    for (int x = 1; x <= N; x++) {
        for (int y = 1; y <= M; y++) {
            for (int k = 0; k < 4; k++) {
                int nx = x + DIR[k][0], ny = y + DIR[k][1];
                land(nx, ny, k);
                if (best[x][y] + 1 < best[nx][ny]) best[nx][ny] = best[x][y] + 1;
            }
        }
    }
}

int main() {
    while (scanf("%d %d %d", &N, &M, &K) == 3) {
        memset(fly, 0, sizeof fly);
        for (int x, y; K > 0; K--) {
            scanf("%d %d", &x, &y);
            scanf("%d", &fly[x][y]);
        }
        int sx, sy, tx, ty;
        scanf("%d %d %d %d", &sx, &sy, &tx, &ty);
        for (auto &row : best)
            for (int &cell : row) cell = INF;
        best[sx][sy] = 0;
        for (int round = 0; round < N * M; round++) relax();
        if (best[tx][ty] == INF) puts("Impossible");
        else printf("%d\n", best[tx][ty]);
    }
}
