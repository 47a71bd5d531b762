// Moves left only when the move to the right leaves the board.
#include <stdio.h>

int n, s, t, a[200001], dist[200001], queue[200001], head, tail;

void visit(int cell, int moves) {
    if (cell < 1 || cell > n || dist[cell] != -1) return;
    dist[cell] = moves;
    queue[tail++] = cell;
}

int main(void) {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        dist[i] = -1;
    }
    visit(s, 0);
    while (head < tail) {
        int i = queue[head++];
        if (i + a[i] <= n) visit(i + a[i], dist[i] + 1);
        else visit(i - a[i], dist[i] + 1);
    }
    printf("%d\n", dist[t]);
}
