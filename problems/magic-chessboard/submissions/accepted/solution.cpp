#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>

int grid[102][102], best[102][102][2];

int main() {
    int m, n;
    if (scanf("%d %d", &m, &n) != 2) return 1;
    memset(grid, -1, sizeof grid);
    memset(best, 0x3f, sizeof best);
    for (int x, y, c; n-- && scanf("%d %d %d", &x, &y, &c) == 3;) grid[x][y] = c;

    using State = std::tuple<int, int, int, int>;
    std::priority_queue<State, std::vector<State>, std::greater<State>> heap;
    auto offer = [&](int cost, int x, int y, int c) {
        if (cost < best[x][y][c]) heap.emplace(best[x][y][c] = cost, x, y, c);
    };
    const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    offer(0, 1, 1, grid[1][1]);
    while (!heap.empty()) {
        auto [cost, x, y, c] = heap.top();
        heap.pop();
        if (cost > best[x][y][c]) continue;
        if (x == m && y == m) {
            printf("%d\n", cost);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int u = x + dx[d], v = y + dy[d];
            if (u < 1 || u > m || v < 1 || v > m) continue;
            if (grid[u][v] >= 0) offer(cost + (grid[u][v] != c), u, v, grid[u][v]);
            else if (grid[x][y] >= 0) offer(cost + 2, u, v, c);
        }
    }
    puts("-1");
}
