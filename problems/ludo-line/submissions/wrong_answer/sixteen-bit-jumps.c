// Stores the jumps in 16 bits. Needs a large input.
#include <stdio.h>

int n, s, t, dist[200001], queue[200001], head, tail;
unsigned short a[200001];

void visit(int cell, int moves) {
    if (cell < 1 || cell > n || dist[cell] != -1) return;
    dist[cell] = moves;
    queue[tail++] = cell;
}

int main(void) {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) {
        scanf("%hu", &a[i]);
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
