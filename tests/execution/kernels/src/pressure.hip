// Many vector and scalar values live round a divergent loop, so that a small budget spills both.
#include "case.h"

CASE(pressure) {
  READ_PAIR;
  u32 lane[28], wave[28];
  UNROLL for (u32 k = 0; k < 28; k++) lane[k] = a >> k, wave[k] = n * (k + 3);
  ROLLED for (u32 round = 0; round < (b & 7); round++) {
    UNROLL for (u32 k = 0; k < 28; k++) lane[k] += lane[(k + 1) % 28] ^ wave[k];
    if (lane[0] & 1) put(row, lane[9]);
  }
  u32 sum = 0;
  UNROLL for (u32 k = 0; k < 28; k++) sum = sum * 3 ^ lane[k];
  put(row, sum);
}
