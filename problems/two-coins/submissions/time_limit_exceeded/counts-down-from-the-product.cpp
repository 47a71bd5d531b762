// Tests each amount from ab downwards by trying every number of coins a.
#include <cstdio>

bool payable(long long amount, long long a, long long b) {
    for (; amount >= 0; amount -= a)
        if (amount % b == 0) return true;
    return false;
}

int main() {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    long long amount = a * b;
    while (payable(amount, a, b)) amount--;
    printf("%lld\n", amount);
}
