// Nested loops that lanes leave at different times, by break, continue and return.
#include "case.h"

CASE(loops) {
  READ_PAIR;
  u32 sum = 0, round, found = 0;
  bool odd = false;
  ROLLED for (round = 0; round < n; round++) {
    if ((a >> round % 64 & 7) == 0) break;
    if (b >> round % 64 & 1) continue;
    ROLLED for (u32 k = 0; k < (a & 3) + round; k++) {
      sum = sum * 31 + k;
      odd = !odd;
      if (sum % 64 == 9) { found = k + 1; goto done; }
      if (sum % 128 == 70) return;
    }
  }
done:
  put(row, sum), put(row, round), put(row, found), put(row, odd);
}
