// Direct, tail and per-lane calls; a callee with LDS and workitem ids; tables in global memory.
#include "case.h"

static __shared__ u32 seen[128];
static __constant__ const u32 primes[4] = {2, 3, 5, 7};

NOINLINE u64 twice(u64 x, u32 y) { return x * 2 + primes[y & 3]; }
NOINLINE u64 forward(u64 x, u32 y) { return twice(x ^ y, y + 1); }
NOINLINE u64 noted(u64 x, u32 y) {
  seen[threadIdx.x] = y;
  if (x & 1) return blockIdx.x;
  return twice(x, y) + forward(y, x);
}
static __device__ u64 (*const volatile choices[3])(u64, u32) = {twice, forward, noted};

CASE(calls) {
  READ_PAIR;
  put(row, forward(a, b)), put(row, noted(a, b)), put(row, seen[threadIdx.x]);
  put(row, choices[(u32)b % 3](b, a) + a), put(row, choices[n % 2](a, n));
}
