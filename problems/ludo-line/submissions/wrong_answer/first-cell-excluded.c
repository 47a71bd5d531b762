// Takes cell 1 to be off the board.
#include <stdbool.h>
#include <stdio.h>

static int jump[200001], order[200001];
static bool seen[200001];

static int search(int n, int from, int to) {
    int begin = 0, end = 0;
    order[end++] = from;
    seen[from] = true;
    for (int layer = 0; begin < end; layer++) {
        for (int stop = end; begin < stop; begin++) {
            int here = order[begin];
            if (here == to) return layer;
            for (int sign = -1; sign <= 1; sign += 2) {
                int next = here + sign * jump[here];
                if (next > 1 && next <= n && !seen[next]) {
                    seen[next] = true;
                    order[end++] = next;
                }
            }
        }
    }
    return -1;
}

int main(void) {
    int n, from, to;
    scanf("%d %d %d", &n, &from, &to);
    for (int i = 1; i <= n; i++) scanf("%d", jump + i);
    printf("%d\n", search(n, from, to));
}
