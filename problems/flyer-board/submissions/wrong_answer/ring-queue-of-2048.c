// Keeps the queue in a ring of 2048, as if no layer could be wider. Needs a large input.
#include <stdio.h>
#include <string.h>

#define INF 1000000
#define RING 2048

const int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
int n, m, sx, sy, tx, ty;
int flyer[105][105], cost[105][105], qx[RING], qy[RING];

int clamp(int v, int top) { return v < 1 ? 1 : v > top ? top : v; }

int bfs(void) {
    int head = 0, tail = 0;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= m; y++) cost[x][y] = INF;
    cost[sx][sy] = 0;
    qx[tail] = sx, qy[tail++] = sy;
    while (head < tail) {
        int px = qx[head % RING], py = qy[head % RING];
        head++;
        for (int i = 0; i < 4; i++) {
            int x = px + dx[i], y = py + dy[i];
            if (x < 1 || x > n || y < 1 || y > m) continue;
            while (flyer[x][y]) {
                int d = flyer[x][y];
                x = clamp(x + dx[i] * d, n);
                y = clamp(y + dy[i] * d, m);
            }
            if (cost[x][y] <= cost[px][py] + 1) continue;
            cost[x][y] = cost[px][py] + 1;
            qx[tail % RING] = x, qy[tail % RING] = y;
            tail++;
        }
    }
    return cost[tx][ty];
}

int main(void) {
    int k, x, y, d;
    while (scanf("%d %d %d", &n, &m, &k) == 3) {
        memset(flyer, 0, sizeof flyer);
        while (k--) {
            scanf("%d %d %d", &x, &y, &d);
            flyer[x][y] = d;
        }
        scanf("%d %d %d %d", &sx, &sy, &tx, &ty);
        int answer = bfs();
        if (answer == INF) puts("Impossible");
        else printf("%d\n", answer);
    }
    return 0;
}
