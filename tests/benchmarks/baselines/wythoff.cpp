// Grundy values of Wythoff's game for heaps 0..N, with one bit set for each row, column and diagonal.
// Usage: wythoff N. Prints the value of the pair N,N.
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const int n = std::atoi(argv[1]) + 1;
  using Bits = std::vector<std::uint64_t>;
  const Bits none(3 * n / 64 + 2);
  std::vector<Bits> columns(n, none), diagonals(std::size_t{2} * n, none);
  int value = 0;
  for (int a = 0; a < n; ++a) {
    Bits row = none;
    for (int b = 0; b < n; ++b) {
      Bits &column = columns[b], &diagonal = diagonals[a - b + n];
      int word = 0;
      while (~(row[word] | column[word] | diagonal[word]) == 0) ++word;
      const int bit = std::countr_one(row[word] | column[word] | diagonal[word]);
      for (Bits* seen : {&row, &column, &diagonal}) (*seen)[word] |= std::uint64_t{1} << bit;
      value = 64 * word + bit;
    }
  }
  std::printf("%d\n", value);
}
