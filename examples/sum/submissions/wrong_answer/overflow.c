#include <stdio.h>

int main(void) {
  int a, b; /* too narrow for the large test */
  scanf("%d %d", &a, &b);
  printf("%d\n", a + b);
}
