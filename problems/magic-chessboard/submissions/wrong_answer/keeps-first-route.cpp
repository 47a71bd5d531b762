// Enters each cell once, depth first, and keeps the cost of that route.
#include <cstdio>
#include <cstring>

const int INF = 0x3f3f3f3f;
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
int m, n, board[102][102], cheapest[102][102];

void dfs(int x, int y, int colour, int coins) {
    if (cheapest[x][y] != INF) return;
    cheapest[x][y] = coins;
    for (int d = 0; d < 4; d++) {
        int u = x + dx[d], v = y + dy[d];
        if (u < 1 || u > m || v < 1 || v > m) continue;
        if (board[u][v]) dfs(u, v, board[u][v], coins + (board[u][v] != colour));
        else if (board[x][y]) dfs(u, v, colour, coins + 2);
    }
}

int main() {
    scanf("%d %d", &m, &n);
    for (int x, y, c; n > 0; n--) {
        scanf("%d %d %d", &x, &y, &c);
        board[x][y] = c + 1;
    }
    memset(cheapest, 0x3f, sizeof cheapest);
    dfs(1, 1, board[1][1], 0);
    printf("%d\n", cheapest[m][m] == INF ? -1 : cheapest[m][m]);
}
