// Ends a flight that passes over the target.
#include <cstdio>
#include <queue>

struct State {
    int row, col, moves;
};

State goal;
int rows, cols, jump[102][102];
bool seen[102][102];

bool inside(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; }

State step(State s, int dr, int dc) {
    s.moves++;
    for (int left = 1; left > 0 && inside(s.row + dr, s.col + dc);) {
        s.row += dr;
        s.col += dc;
        if (s.row == goal.row && s.col == goal.col) break;
        if (--left == 0) left = jump[s.row][s.col];
    }
    return s;
}

int search(State start) {
    std::queue<State> open;
    open.push(start);
    seen[start.row][start.col] = true;
    while (!open.empty()) {
        State s = open.front();
        open.pop();
        if (s.row == goal.row && s.col == goal.col) return s.moves;
        for (State t : {step(s, 0, 1), step(s, 1, 0), step(s, 0, -1), step(s, -1, 0)}) {
            if (seen[t.row][t.col]) continue;
            seen[t.row][t.col] = true;
            open.push(t);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2 && rows) {
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) jump[r][c] = 0, seen[r][c] = false;
        int count, r, c, d;
        scanf("%d", &count);
        for (int i = 0; i < count; i++) {
            scanf("%d%d%d", &r, &c, &d);
            jump[r][c] = d;
        }
        State start{};
        scanf("%d%d%d%d", &start.row, &start.col, &goal.row, &goal.col);
        int moves = search(start);
        if (moves == -1) printf("Impossible\n");
        else printf("%d\n", moves);
    }
}
