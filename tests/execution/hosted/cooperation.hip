// LDS, barriers and atomics. No result depends on the order of the threads.
#include "case.h"

CASE(bitonic) {
  static __shared__ u64 keys[64];
  u32 t = threadIdx.x;
  if (t < 64) keys[t] = in[global_x()];
  for (u32 size = 2; size <= 64; size *= 2)
    for (u32 gap = size / 2; gap; gap /= 2) {
      __syncthreads();
      u32 other = t ^ gap;
      if (t < 64 && other > t && (keys[t] > keys[other]) == !(t & size)) {
        u64 moved = keys[t];
        keys[t] = keys[other], keys[other] = moved;
      }
    }
  __syncthreads();
  if (t < 64) out[global_x()] = keys[t];
}

CASE(relaxation) {
  static __shared__ u8 levels[72];
  static __shared__ volatile bool changed;
  static __shared__ vec<float, 4> corners[70];
  u32 t = threadIdx.x, rounds = 0;
  levels[t + 1] = in[global_x()] & 7, corners[t] = {(float)t, 1, (float)n, -2};
  if (t == 0) levels[0] = levels[71] = 0;
  bool again;
  do {
    __syncthreads();
    u8 level = min<u8>(levels[t + 1], min(levels[t], levels[t + 2]) + 1);
    if (t == 0) changed = false;
    __syncthreads();
    if (level != levels[t + 1]) levels[t + 1] = level, changed = true;
    __syncthreads();
    again = changed, rounds++;
  } while (again);
  out[global_x()] = levels[t + 1] + (rounds << 8) + ((u64)__builtin_reduce_add(as<vec<u32, 4>>(corners[69 - t])) << 32);
}

CASE(counters) {
  static __shared__ int extremes[2];
  static __shared__ u16 halves[8];
  static __shared__ float total;
  u32 t = threadIdx.x;
  u64 a = in[global_x()];
  if (t < 8) halves[t] = 0;
  if (t == 0) extremes[0] = extremes[1] = total = 0;
  __syncthreads();
  __atomic_fetch_min(&extremes[0], (int)a, __ATOMIC_RELAXED), __atomic_fetch_max(&extremes[1], (int)a, __ATOMIC_ACQ_REL);
  __atomic_fetch_add(&halves[a & 7], a >> 8, __ATOMIC_RELAXED), __atomic_fetch_add(&total, (float)(u8)a, __ATOMIC_RELAXED);
  __atomic_fetch_or((u8 *)out + a % 16, 1 << t % 8, __ATOMIC_RELEASE), __atomic_fetch_add(&out[2 + a % 3], a, __ATOMIC_SEQ_CST);
  u64 seen = __atomic_load_n(&out[5], __ATOMIC_ACQUIRE);
  while (t % 8 == 0 && !__atomic_compare_exchange_n(&out[5], &seen, seen * (a | 1) + (a | 1) - 1, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) {}
  __syncthreads();
  if (t < 8) __atomic_store_n(&out[32 + global_x()], halves[t] + extremes[t & 1] * (u64)total, __ATOMIC_RELEASE);
}

CASE(sparse) {
  const u16 *columns = (const u16 *)in;
  for (u32 r = global_x(); r < 2 * n; r += gridDim.x * blockDim.x) {
    double sum = 0;
    for (u32 k = 3 * r; k < 3 * r + (columns[r] & 7); k++) sum += (i8)columns[k] * (double)(int)in[columns[k] % n];
    out[r] = as<u64>(sum);
  }
}
