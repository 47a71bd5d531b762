// Has a table of 2000 entries, so the amount 2000 is outside it.
#include <array>
#include <cstdio>

const int NONE = 9999;
std::array<int, 2000> fewest;

int main() {
    int amount, kinds, value;
    while (scanf("%d%d", &amount, &kinds) == 2) {
        for (int s = 1; s <= amount; s++) fewest.at(s) = NONE;
        while (kinds--) {
            scanf("%d", &value);
            for (int s = value; s <= amount; s++)
                if (fewest[s - value] + 1 < fewest[s]) fewest[s] = fewest[s - value] + 1;
        }
        if (fewest[amount] >= NONE) printf("Impossible\n");
        else printf("%d\n", fewest[amount]);
    }
}
