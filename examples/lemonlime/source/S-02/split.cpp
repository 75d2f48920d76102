#include <cstdio>

int main() {
  freopen("split.in", "r", stdin);
  freopen("split.out", "w", stdout);
  int n;
  scanf("%d", &n);
  printf("%d %d\n", 0, n);
  return 0;
}
