// Stops a move at the edge of the board instead of ruling it out.
#include <stdio.h>

int n, s, t, a[200001], dist[200001], queue[200001], head, tail;

void visit(int cell, int moves) {
    if (cell < 1) cell = 1;
    if (cell > n) cell = n;
    if (dist[cell] != -1) return;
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
        visit(i + a[i], dist[i] + 1);
        visit(i - a[i], dist[i] + 1);
    }
    printf("%d\n", dist[t]);
}
