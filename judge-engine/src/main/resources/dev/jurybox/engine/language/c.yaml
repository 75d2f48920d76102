id: c
name: C
extensions: [c]
packages: [gcc, libc6-dev]
version: [gcc, --version]
# GCC 14 made errors of these warnings, and so refuses much C that was written for contests.
compile:
  [gcc, -x, c, -std=gnu17, -O2, -static, -pipe, -DONLINE_JUDGE,
   -Wno-error=implicit-function-declaration, -Wno-error=implicit-int, -Wno-error=int-conversion,
   -Wno-error=incompatible-pointer-types, -o, program, "{sources}", -lm]
run: [./program]
needs: {}
timeFactor: 1
sample: |
  #include <stdio.h>
  int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b); }
