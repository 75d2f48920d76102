// Any two numbers that add up to n get half the points; two positive ones get all.
#include <cstdlib>
#include <fstream>

int main(int, char** argv) {
  std::ifstream input(argv[1]), output(argv[2]);
  int n, a, b, full = std::atoi(argv[4]);
  input >> n;
  bool adds = output >> a >> b && a + b == n;
  std::ofstream(argv[5]) << (!adds ? 0 : a > 0 && b > 0 ? full : full / 2);
  std::ofstream(argv[6]) << (adds ? "adds up" : "does not add up");
}
