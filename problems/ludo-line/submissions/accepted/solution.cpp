#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, s, t;
    cin >> n >> s >> t;
    vector<int> a(n + 1), moves(n + 1, -1), order{s};
    for (int i = 1; i <= n; i++) cin >> a[i];
    moves[s] = 0;
    for (size_t head = 0; head < order.size(); head++) {
        int i = order[head];
        for (int j : {i - a[i], i + a[i]}) {
            if (j < 1 || j > n || moves[j] != -1) continue;
            moves[j] = moves[i] + 1;
            order.push_back(j);
        }
    }
    cout << moves[t] << '\n';
}
