// 64-bit integers.
#include "case.h"

CASE(wide) {
  READ_PAIR;
  put(row, a + b), put(row, a - b), put(row, a * b), put(row, (a & b) ^ (a | 0x123456789));
  put(row, a << (b & 63)), put(row, a >> (b & 63)), put(row, (i64)a >> (b & 63));
  put(row, a << 7), put(row, a >> 41), put(row, (i64)a >> 9);
  put(row, min(a, b)), put(row, max((i64)a, (i64)b)), put(row, (i64)(a | 1) < 0 ? -(a | 1) : a | 1);
  put(row, (a == b) + 2 * ((i64)a <= (i64)b) + 4 * (a > b));
  put(row, (u64)n * 0x100000001b3 - (i64)(int)a * (int)b);
}
