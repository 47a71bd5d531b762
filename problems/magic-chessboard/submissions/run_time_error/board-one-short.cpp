// Has room for rows 0 to 99, but numbers them from 1.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Node {
    int row, column, colour, coins;
    bool operator<(const Node& other) const { return coins > other.coins; }
};

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    vector<vector<int>> board(100, vector<int>(m + 1, -1)), closed(m + 1, vector<int>(m + 1));
    for (int x, y, c; n > 0; n--) {
        scanf("%d %d %d", &x, &y, &c);
        board.at(x)[y] = c;
    }
    const int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    priority_queue<Node> open;
    open.push({1, 1, board[1][1], 0});
    while (!open.empty()) {
        Node now = open.top();
        open.pop();
        if (now.row == m && now.column == m) {
            printf("%d\n", now.coins);
            return 0;
        }
        if (closed[now.row][now.column]++) continue;
        for (auto [down, right] : steps) {
            int r = now.row + down, c = now.column + right;
            if (r < 1 || r > m || c < 1 || c > m) continue;
            if (board.at(r)[c] != -1) open.push({r, c, board[r][c], now.coins + (board[r][c] != now.colour)});
            else if (board[now.row][now.column] != -1) open.push({r, c, now.colour, now.coins + 2});
        }
    }
    puts("-1");
}
