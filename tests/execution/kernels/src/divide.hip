// Division and remainder by a lane's value, a uniform value and constants.
#include "case.h"

CASE(divide) {
  READ_PAIR;
  u32 x = a, y = (u32)b >> (a >> 59) | 2;
  int p = x, q = (int)y == -1 ? 3 : y;
  put(row, x / y), put(row, (x + 1) % y), put(row, p / q), put(row, (p ^ 1) % q);
  put(row, x / n), put(row, 1000003 % n), put(row, x / 7), put(row, p / 10), put(row, p % 8), put(row, p / -3);
}
