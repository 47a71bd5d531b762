// Looks for the answer among the first million amounts only.
#include <stdio.h>

#define TOP 1000000

char payable[TOP + 1];

int main(void) {
    int a, b, last = 0;
    scanf("%d %d", &a, &b);
    payable[0] = 1;
    for (int sum = 1; sum <= TOP; sum++) {
        payable[sum] = (sum >= a && payable[sum - a]) || (sum >= b && payable[sum - b]);
        if (!payable[sum]) last = sum;
    }
    printf("%d\n", last);
    return 0;
}
