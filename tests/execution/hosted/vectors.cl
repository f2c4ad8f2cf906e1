// OpenCL's vectors, selects and address spaces.
#include "cl.h"
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CASE(name) __kernel void name(__global const ulong *restrict in, __global ulong *restrict out, uint n)
#define AS(type, value) __builtin_astype(value, type)
#define TO(type, value) __builtin_convertvector(value, type)

__constant short TAPS[5] = {-3, 12, 17, 12, -3};

CASE(pixels) {
  size_t i = global_id(0);
  if (i >= n) return;
  __global const uchar4 *image = (__global const uchar4 *)in;
  int4 sum = 0;
  for (int k = 0; k < 3 + (n & 3) + i % 3; k++) sum += TO(int4, image[i + k]) * TAPS[k];
  sum /= 35, sum = sum < 0 ? 0 : sum > 255 ? 255 : sum;
  float4 linear = TO(float4, sum) / 255.0f;
  linear.xyz *= linear.w;
  ((__global uchar4 *)out)[i] = TO(uchar4, linear * 255.0f + 0.5f).zyxw;
  ((__global half4 *)out)[n + i] = TO(half4, linear);
}

CASE(wide_vectors) {
  size_t i = global_id(0);
  if (i >= n) return;
  long8 a = ((__global const long8 *)in)[i];
  char16 c = AS(char16, a.s01) >> AS(char16, a.s23);
  ushort8 s = AS(ushort8, a.s45) % (AS(ushort8, a.s67) | (ushort)1);
  double2 d = TO(double2, a.even.lo) * 0.25 + TO(double2, TO(int2, a.hi.odd));
  a.lo = (long4)(AS(long2, c), AS(long2, s)), a.s45 = AS(long2, d), a.s67 = (a.s67 << a.s10) ^ (d > 0 && a.s67 != 0);
  ((__global long8 *)out)[i] = a;
}

typedef struct { float2 position; int cell; char alive; } Body;

CASE(tiles) {
  __local Body tile[70];
  uint t = local_id(0);
  float2 own = TO(float2, ((__global const short2 *)in)[global_id(0)]), force = 0;
  for (uint base = 0; base < n; base += 70) {
    ulong bits = in[base + t];
    tile[t] = (Body){TO(float2, AS(short4, bits).hi), bits % 5, bits & 1};
    local_barrier();
    for (uint k = t % 7; k < 70; k += 7) {
      if (!tile[k].alive || tile[k].cell == 3) continue;
      float2 apart = tile[k].position - own;
      force += apart / __builtin_sqrtf(apart.x * apart.x + apart.y * apart.y + 1);
    }
    local_barrier();
  }
  out[global_id(0)] = AS(ulong, force);
}
