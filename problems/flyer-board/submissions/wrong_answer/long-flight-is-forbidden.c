// Drops a move whose flight would leave the board, instead of stopping it on the border.
#include <stdio.h>
#include <string.h>

const int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
int n, m, sx, sy, tx, ty;
int flyer[105][105], cost[105][105], qx[10005], qy[10005];

int outside(int x, int y) { return x < 1 || x > n || y < 1 || y > m; }

int bfs(void) {
    int head = 0, tail = 0;
    memset(cost, -1, sizeof cost);
    cost[sx][sy] = 0;
    qx[tail] = sx, qy[tail++] = sy;
    while (head < tail) {
        int px = qx[head], py = qy[head++];
        for (int i = 0; i < 4; i++) {
            int x = px + dx[i], y = py + dy[i];
            while (!outside(x, y) && flyer[x][y]) {
                int d = flyer[x][y];
                x += dx[i] * d;
                y += dy[i] * d;
            }
            if (outside(x, y) || cost[x][y] >= 0) continue;
            cost[x][y] = cost[px][py] + 1;
            qx[tail] = x, qy[tail++] = y;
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
        if (answer < 0) puts("Impossible");
        else printf("%d\n", answer);
    }
    return 0;
}
