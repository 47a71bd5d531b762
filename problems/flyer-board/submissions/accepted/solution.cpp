// Breadth-first search over the cells on which the piece can come to rest.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>

const int SIDE = 101;
const int DX[4] = {-1, 0, 1, 0};
const int DY[4] = {0, -1, 0, 1};

struct Cell {
    int x, y;
};

int n, m;
int flight[SIDE][SIDE];
int cost[SIDE][SIDE];
Cell rest[4][SIDE][SIDE];  // where the piece stops after entering a cell in each direction

void settle(int dir, int x, int y) {
    int d = flight[x][y];
    if (d == 0) rest[dir][x][y] = {x, y};
    else rest[dir][x][y] = rest[dir][std::clamp(x + DX[dir] * d, 1, n)][std::clamp(y + DY[dir] * d, 1, m)];
}

int leastCost(Cell start, Cell target) {
    for (int x = 1; x <= n; x++) {
        for (int y = 1; y <= m; y++) {
            for (int dir : {0, 1}) settle(dir, x, y);
            for (int dir : {2, 3}) settle(dir, n + 1 - x, m + 1 - y);
        }
    }
    std::memset(cost, -1, sizeof cost);
    cost[start.x][start.y] = 0;
    std::queue<Cell> waiting;
    for (waiting.push(start); !waiting.empty(); waiting.pop()) {
        Cell here = waiting.front();
        for (int dir = 0; dir < 4; dir++) {
            int x = here.x + DX[dir], y = here.y + DY[dir];
            if (x < 1 || x > n || y < 1 || y > m) continue;
            Cell next = rest[dir][x][y];
            if (cost[next.x][next.y] != -1) continue;
            cost[next.x][next.y] = cost[here.x][here.y] + 1;
            waiting.push(next);
        }
    }
    return cost[target.x][target.y];
}

int main() {
    while (std::scanf("%d %d", &n, &m) == 2 && n != 0) {
        std::memset(flight, 0, sizeof flight);
        int k;
        std::scanf("%d", &k);
        while (k--) {
            int x, y, d;
            std::scanf("%d %d %d", &x, &y, &d);
            flight[x][y] = d;
        }
        Cell start, target;
        std::scanf("%d %d %d %d", &start.x, &start.y, &target.x, &target.y);
        int answer = leastCost(start, target);
        if (answer < 0) std::puts("Impossible");
        else std::printf("%d\n", answer);
    }
}
