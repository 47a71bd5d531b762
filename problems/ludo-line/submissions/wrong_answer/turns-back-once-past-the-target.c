// Once past a target that lies to the right of the start, never moves further right.
#include <stdio.h>

int jump[200005], moves[200005], queue[200005];

int main(void) {
    int n, s, t, head = 0, tail = 0;
    scanf("%d %d %d", &n, &s, &t);
    for (int cell = 1; cell <= n; cell++) {
        scanf("%d", &jump[cell]);
        moves[cell] = -1;
    }
    moves[s] = 0;
    queue[tail++] = s;
    while (head < tail) {
        int cell = queue[head++];
        for (int sign = -1; sign <= 1; sign += 2) {
            int next = cell + sign * jump[cell];
            if (s < t && t < cell && sign > 0) continue;
            if (next < 1 || next > n || moves[next] >= 0) continue;
            moves[next] = moves[cell] + 1;
            queue[tail++] = next;
        }
    }
    printf("%d\n", moves[t]);
    return 0;
}
