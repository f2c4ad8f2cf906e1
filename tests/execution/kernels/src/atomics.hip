// Integer atomics in LDS and global memory. No result depends on the order of the lanes.
#include "case.h"
#define AGENT __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT

CASE(atomics) {
  __shared__ u32 cells[2];
  __shared__ u64 total;
  if (threadIdx.x == 0) cells[0] = 0, cells[1] = ~0u, total = 0;
  __syncthreads();
  u32 i = global_x();
  if (i < n) {
    u64 a = in[2 * i], b = in[2 * i + 1], *row = out + 32 * (u64)i;
    __hip_atomic_fetch_xor(&cells[0], (u32)a, AGENT);
    __hip_atomic_fetch_min(&cells[1], (u32)b, AGENT);
    __hip_atomic_fetch_add(&total, a, AGENT);
    __hip_atomic_exchange(row, a, AGENT);
    row[1] = __hip_atomic_fetch_max((i64 *)row, (i64)b, __ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_SYSTEM);
    u32 expected = a & 1;
    row[3] = __hip_atomic_compare_exchange_strong((u32 *)&row[2], &expected, (u32)b, __ATOMIC_RELAXED, AGENT);
    row[4] = __hip_atomic_fetch_sub((u32 *)&row[2], 5, AGENT);
  }
  __syncthreads();
  if (threadIdx.x == 0) {
    __hip_atomic_fetch_xor(&out[29], cells[0], AGENT);
    __hip_atomic_fetch_or(&out[30], cells[1], AGENT);
    __hip_atomic_fetch_add(&out[31], total, AGENT);
  }
}
