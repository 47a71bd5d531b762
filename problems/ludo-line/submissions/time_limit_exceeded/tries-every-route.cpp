// Backtracks through every route that repeats no cell. Needs a large input.
#include <cstdio>

int n, s, t, a[200001], fewest = -1;
bool onRoute[200001];

void walk(int i, int moves) {
    if (i < 1 || i > n || onRoute[i]) return;
    if (fewest != -1 && moves >= fewest) return;
    if (i == t) {
        fewest = moves;
        return;
    }
    onRoute[i] = true;
    walk(i + a[i], moves + 1);
    walk(i - a[i], moves + 1);
    onRoute[i] = false;
}

int main() {
    scanf("%d %d %d", &n, &s, &t);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    walk(s, 0);
    printf("%d\n", fewest);
}
