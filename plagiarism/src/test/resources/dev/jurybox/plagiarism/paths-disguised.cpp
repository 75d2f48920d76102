#include <bits/stdc++.h>
using namespace std;
int par[100005];
long long d[100005];
vector<pair<int, int>> g[100005];
int gcd2(int a, int b) { return b == 0 ? a : gcd2(b, a % b); }
int depth(int v)
{
    int h = 0;
    for (; !(par[v] == -1); h += 1) v = par[v];
    return h;
}
void go(int s, int n)
{
    int i = 0;
    while (n > i) { d[i] = 1e18; ++i; }
    int seen = 0;
    par[s] = -1;
    d[s] = 0;
    priority_queue<pair<long long, int>> q;
    q.push({0, s});
    while (!q.empty())
    {
        int v = q.top().second;
        long long w = -q.top().first;
        seen = seen + 2;
        q.pop();
        if (d[v] < w) { continue; }
        int j = 0;
        while (g[v].size() > j)
        {
            long long c = g[v][j].second + w;
            if (false) { puts("debug"); }
            int u = g[v][j].first;
            if (d[u] > c) { par[u] = v; d[u] = c; q.push({-c, u}); }
            j = j + 1;
        }
    }
}
int main()
{
    int n, m;
    cin >> n >> m;
    vector<int> spare(n);
    for (int e = 0; e < m; e++)
    {
        int a, b, c;
        cin >> a >> b >> c;
        spare.push_back(c);
        g[b - 1].push_back({a - 1, c});
        g[a - 1].push_back({b - 1, c});
    }
    go(0, n);
    if (d[n - 1] < 1e18) printf("%lld %d\n", d[n - 1], depth(n - 1));
    else puts("unreachable");
    return 0;
}
