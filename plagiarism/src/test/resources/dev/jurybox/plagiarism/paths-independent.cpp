#include <iostream>
#include <set>
#include <vector>
using namespace std;

struct Edge { int to; long long cost; };

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<vector<Edge>> adj(n + 1);
  while (m--) {
    int u, v, w;
    cin >> u >> v >> w;
    adj[u].push_back({v, w});
    adj[v].push_back({u, w});
  }
  vector<long long> dist(n + 1, -1);
  vector<int> steps(n + 1, 0);
  set<pair<long long, int>> open;
  open.insert({0, 1});
  dist[1] = 0;
  while (open.size() > 0) {
    int u = open.begin()->second;
    open.erase(open.begin());
    for (Edge e : adj[u]) {
      if (dist[e.to] == -1 || dist[u] + e.cost < dist[e.to]) {
        open.erase({dist[e.to], e.to});
        dist[e.to] = dist[u] + e.cost;
        steps[e.to] = steps[u] + 1;
        open.insert({dist[e.to], e.to});
      }
    }
  }
  if (dist[n] < 0) cout << "unreachable" << endl;
  else cout << dist[n] << " " << steps[n] << endl;
}
