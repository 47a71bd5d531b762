// Marks every amount up to ab in a table of 100,000 entries.
#include <bitset>
#include <cstdio>

std::bitset<100000> payable;

int main() {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    for (long long x = 0; x <= a * b; x += a)
        for (long long sum = x; sum <= a * b; sum += b) payable.set(sum);
    long long amount = a * b;
    while (payable[amount]) amount--;
    printf("%lld\n", amount);
}
