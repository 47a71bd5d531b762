// Keeps the queue in a ring of 65536 cells, which a wide layer overruns. Needs a large input.
#include <stdio.h>

#define RING 65536

int n, s, t, a[200001], dist[200001], queue[RING], head, tail;

void visit(int cell, int moves) {
    if (cell < 1 || cell > n || dist[cell] != -1) return;
    dist[cell] = moves;
    queue[tail++ % RING] = cell;
}

int main(void) {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        dist[i] = -1;
    }
    visit(s, 0);
    while (head < tail) {
        int i = queue[head++ % RING];
        visit(i + a[i], dist[i] + 1);
        visit(i - a[i], dist[i] + 1);
    }
    printf("%d\n", dist[t]);
}
