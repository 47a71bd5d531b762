#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, s, t;
    std::cin >> n >> s >> t;
    std::vector<int> a(n + 1), moves(n + 1, -1), queue{s};
    for (int i = 1; i <= n; i++) std::cin >> a[i];
    moves[s] = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        int i = queue[head];
        for (int j : {i - a[i], i + a[i]}) {
            if (j < 1 || j > n || moves[j] != -1) continue;
            moves[j] = moves[i] + 1;
            queue.push_back(j);
        }
    }
    std::cout << moves[t] << '\n';
}
