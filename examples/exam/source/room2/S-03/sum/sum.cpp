#include <cstdio>

int main() {
  freopen("sum.in", "r", stdin);
  freopen("sum.out", "w", stdout);
  long long a, b;
  scanf("%I64d %I64d", &a, &b);
  printf("%I64d\n", a + b);
  return 0;
}
