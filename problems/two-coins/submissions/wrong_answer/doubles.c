// Uses doubles, which hold only about 16 digits.
#include <stdio.h>

int main(void) {
    double a, b;
    scanf("%lf %lf", &a, &b);
    printf("%.0f\n", a * b - a - b);
    return 0;
}
