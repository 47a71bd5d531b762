// Backtracks through every route, cutting only those that cost as much as the answer so far. Needs a large input.
#include <cstdio>

const int INF = 0x3f3f3f3f;
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
int m, n, board[102][102], answer = INF;
bool onRoute[102][102];

void dfs(int x, int y, int colour, int coins) {
    if (onRoute[x][y] || coins >= answer) return;
    if (x == m && y == m) answer = coins;
    onRoute[x][y] = true;
    for (int d = 0; d < 4; d++) {
        int u = x + dx[d], v = y + dy[d];
        if (u < 1 || u > m || v < 1 || v > m) continue;
        if (board[u][v]) dfs(u, v, board[u][v], coins + (board[u][v] != colour));
        else if (board[x][y]) dfs(u, v, colour, coins + 2);
    }
    onRoute[x][y] = false;
}

int main() {
    scanf("%d %d", &m, &n);
    for (int x, y, c; n > 0; n--) {
        scanf("%d %d %d", &x, &y, &c);
        board[x][y] = c + 1;
    }
    dfs(1, 1, board[1][1], 0);
    printf("%d\n", answer == INF ? -1 : answer);
}
