// build: -mcpu=gfx906 -O3
// Sums tiles that pass through swizzled LDS. Each of the 32 addresses is one XOR away from the thread's number, and
// the compiler computes them all before the loop and keeps them.
#include "hip.h"

KERNEL __launch_bounds__(256) swizzle(const float *in, float *out, int tiles) {
  __shared__ float tile[1024];
  unsigned thread = __builtin_amdgcn_workitem_id_x();
  float sums[4] = {};
  for (int step = 0; step < tiles; step++) {
    UNROLL for (int i = 0; i < 4; i++) tile[thread + 256 * i] = in[1024 * step + thread + 256 * i];
    __syncthreads();
    UNROLL for (int i = 0; i < 32; i++) sums[i % 4] = 0.5f * sums[i % 4] + tile[thread ^ (31 * i + 1)];
    __syncthreads();
  }
  UNROLL for (int i = 0; i < 4; i++) out[4 * global_x() + i] = sums[i];
}
