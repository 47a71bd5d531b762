// Uses floats, which hold only about 7 digits.
#include <stdio.h>

int main(void) {
    float a, b;
    scanf("%f %f", &a, &b);
    printf("%.0f\n", a * b - a - b);
    return 0;
}
