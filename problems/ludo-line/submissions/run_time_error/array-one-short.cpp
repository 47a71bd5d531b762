// Has room for cells 0 to 199999, but numbers them from 1. Needs a large input.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1000000000;

int main() {
    int n, s, t;
    scanf("%d %d %d", &n, &s, &t);
    vector<vector<int>> edges(200000);
    for (int u = 1, a; u <= n; u++) {
        scanf("%d", &a);
        for (int v : {u - a, u + a}) {
            if (v < 1 || v > n) continue;
            edges.at(u).push_back(v);
        }
    }
    vector<int> dist(n + 1, INF);
    queue<int> pending;
    dist[s] = 0;
    pending.push(s);
    for (; !pending.empty(); pending.pop()) {
        int u = pending.front();
        for (int v : edges.at(u)) {
            if (dist[u] + 1 >= dist[v]) continue;
            dist[v] = dist[u] + 1;
            pending.push(v);
        }
    }
    printf("%d\n", dist[t] == INF ? -1 : dist[t]);
}
