// Works in 64 bits, then narrows the answer to an int.
#include <stdio.h>

int main(void) {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    printf("%d\n", (int)(a * b - a - b));
    return 0;
}
