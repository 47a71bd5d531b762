// Always paints the blank cell red.
#include <stdio.h>
#include <string.h>

#define BLANK -1
#define INF 1000000000
#define RING 32768

struct state { int x, y, colour; } queue[RING];
int m, n, head, tail, grid[101][101], cost[101][101][2], queued[101][101][2];
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

void offer(int x, int y, int colour, int price) {
    if (price >= cost[x][y][colour]) return;
    cost[x][y][colour] = price;
    if (queued[x][y][colour]) return;
    queued[x][y][colour] = 1;
    queue[tail++ % RING] = (struct state){x, y, colour};
}

int main(void) {
    scanf("%d %d", &m, &n);
    memset(grid, BLANK, sizeof grid);
    for (int i = 0, x, y, c; i < n; i++) {
        scanf("%d %d %d", &x, &y, &c);
        grid[x][y] = c;
    }
    for (int x = 1; x <= m; x++)
        for (int y = 1; y <= m; y++) cost[x][y][0] = cost[x][y][1] = INF;
    offer(1, 1, grid[1][1], 0);
    while (head < tail) {
        struct state s = queue[head++ % RING];
        queued[s.x][s.y][s.colour] = 0;
        int paid = cost[s.x][s.y][s.colour];
        for (int d = 0; d < 4; d++) {
            int x = s.x + dx[d], y = s.y + dy[d];
            if (x < 1 || x > m || y < 1 || y > m) continue;
            if (grid[x][y] != BLANK) offer(x, y, grid[x][y], paid + (grid[x][y] != s.colour));
            else if (grid[s.x][s.y] != BLANK) offer(x, y, 0, paid + 2 + s.colour);
        }
    }
    int best = cost[m][m][0] < cost[m][m][1] ? cost[m][m][0] : cost[m][m][1];
    printf("%d\n", best == INF ? -1 : best);
}
