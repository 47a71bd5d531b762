// fewest[s] is the fewest coins that pay exactly s with the values read so far.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int amount;
    while (std::scanf("%d", &amount) == 1 && amount != 0) {
        const int unpayable = amount + 1;
        std::vector<int> fewest(amount + 1, unpayable);
        fewest[0] = 0;
        int kinds;
        std::scanf("%d", &kinds);
        while (kinds--) {
            int value;
            std::scanf("%d", &value);
            for (int sum = value; sum <= amount; sum++) fewest[sum] = std::min(fewest[sum], fewest[sum - value] + 1);
        }
        if (fewest[amount] == unpayable) std::puts("Impossible");
        else std::printf("%d\n", fewest[amount]);
    }
}
