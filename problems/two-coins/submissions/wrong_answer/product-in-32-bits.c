// Multiplies in 32 bits and only then widens the result.
#include <stdio.h>

int main(void) {
    unsigned a, b;
    scanf("%u %u", &a, &b);
    long long answer = a * b - a - b;
    printf("%lld\n", answer);
    return 0;
}
