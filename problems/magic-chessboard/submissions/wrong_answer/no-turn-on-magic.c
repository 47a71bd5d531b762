// Crosses a blank cell only in a straight line.
#include <stdio.h>

#define INF 1000000000
#define STRIDES 8

/* Only coloured cells are stood on; a stride of two passes over a cell by magic. */
static const int stride[STRIDES][2] = {
    {1, 0}, {0, 1}, {-1, 0}, {0, -1},
    {2, 0}, {0, 2}, {-2, 0}, {0, -2},
};
static int colour[101][101], best[101][101], fresh[101][101];

static int min(int a, int b) { return a < b ? a : b; }

static int sweep(int m) {
    int improved = 0;
    for (int r = 1; r <= m; r++)
        for (int c = 1; c <= m; c++) {
            if (!fresh[r][c]) continue;
            fresh[r][c] = 0;
            for (int k = 0; k < STRIDES; k++) {
                int nr = r + stride[k][0], nc = c + stride[k][1];
                if (nr < 1 || nr > m || nc < 1 || nc > m || !colour[nr][nc]) continue;
                int total = best[r][c] + (k < 4 ? 0 : 2) + (colour[nr][nc] != colour[r][c]);
                if (total < best[nr][nc]) best[nr][nc] = total, fresh[nr][nc] = improved = 1;
            }
        }
    return improved;
}

int main(void) {
    int m, n, r, c, shade;
    scanf("%d %d", &m, &n);
    while (n--) {
        scanf("%d %d %d", &r, &c, &shade);
        colour[r][c] = shade + 1;
    }
    for (r = 0; r <= m; r++)
        for (c = 0; c <= m; c++) best[r][c] = INF;
    best[1][1] = 0;
    fresh[1][1] = 1;
    while (sweep(m)) {}
    int answer = colour[m][m] ? best[m][m] : min(best[m - 1][m], best[m][m - 1]) + 2;
    printf("%d\n", answer >= INF ? -1 : answer);
}
