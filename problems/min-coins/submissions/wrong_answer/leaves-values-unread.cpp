// Stops reading a case on meeting a coin equal to the amount.
#include <cstdio>

const int NONE = 9999;
int fewest[2005];

int main() {
    int amount, kinds, value;
    while (scanf("%d%d", &amount, &kinds) == 2 && amount) {
        for (int s = 1; s <= amount; s++) fewest[s] = NONE;
        while (kinds--) {
            scanf("%d", &value);
            for (int s = value; s <= amount; s++)
                if (fewest[s - value] + 1 < fewest[s]) fewest[s] = fewest[s - value] + 1;
            if (value == amount) break;
        }
        if (fewest[amount] >= NONE) printf("Impossible\n");
        else printf("%d\n", fewest[amount]);
    }
}
