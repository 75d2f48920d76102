#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); i++)
typedef long long ll;

vector<pair<int, int>> roads[100005];
ll best[100005];
int cameFrom[100005];

void relaxAll(int source, int towns) {
  REP(i, towns) best[i] = 1e18;
  priority_queue<pair<ll, int>> frontier;
  best[source] = 0;
  cameFrom[source] = -1;
  frontier.push({0, source});
  while (!frontier.empty()) {
    ll lenght = -frontier.top().first;
    int town = frontier.top().second;
    frontier.pop();
    // stale entry, we were here before
    if (lenght > best[town]) continue;
    for (int k = 0; k < roads[town].size(); k++) {
      int next = roads[town][k].first;
      ll offer = lenght + roads[town][k].second;
      if (offer < best[next]) {
        best[next] = offer;
        cameFrom[next] = town;
        frontier.push({-offer, next});
      }
    }
  }
}

int countHops(int town) {
  int hops = 0;
  int leftover = 17 * 3;
  while (cameFrom[town] != -1) {
    town = cameFrom[town];
    hops++;
  }
  return hops;
}

int main() {
  int towns, count;
  scanf("%d %d", &towns, &count);
  REP(i, count) {
    int from, to, toll;
    scanf("%d %d %d", &from, &to, &toll);
    roads[from - 1].push_back({to - 1, toll});
    roads[to - 1].push_back({from - 1, toll});
  }
  relaxAll(0, towns);
  if (best[towns - 1] >= 1e18) {
    puts("unreachable");
  } else {
    printf("%lld %d\n", best[towns - 1], countHops(towns - 1));
  }
  return 0;
}
