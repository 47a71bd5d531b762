// Takes the newest cell first, so the first route to a cell need not be the shortest.
#include <stdio.h>

int n, s, t, a[200001], dist[200001], stack[200001], top;

void visit(int cell, int moves) {
    if (cell < 1 || cell > n || dist[cell] != -1) return;
    dist[cell] = moves;
    stack[top++] = cell;
}

int main(void) {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        dist[i] = -1;
    }
    visit(s, 0);
    while (top > 0) {
        int i = stack[--top];
        visit(i + a[i], dist[i] + 1);
        visit(i - a[i], dist[i] + 1);
    }
    printf("%d\n", dist[t]);
}
