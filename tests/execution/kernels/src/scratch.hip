// An array in scratch, and a flat pointer that is LDS for some lanes and global for others.
#include "case.h"

CASE(scratch) {
  __shared__ u64 staged[128];
  READ_PAIR;
  volatile u32 local[20];
  ROLLED for (u32 k = 0; k < 20; k++) local[k] = a >> k;
  local[(u32)b % 20] = 1;
  put(row, local[(u32)a % 20] + local[3]);
  staged[threadIdx.x] = a;
  const volatile u64 *either = b & 1 ? &staged[threadIdx.x] : &in[2 * i + 1];
  put(row, *either);
}
