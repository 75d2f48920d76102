id: c
name: C
extensions: [c]
packages: [gcc, libc6-dev]
version: [gcc, --version]
compile: [gcc, -x, c, -std=gnu17, -O2, -static, -pipe, -DONLINE_JUDGE, -o, program, "{sources}", -lm]
run: [./program]
needs: {}
timeFactor: 1
sample: |
  #include <stdio.h>
  int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b); }
