// Arithmetic and comparisons in float and double.
#include "case.h"
#pragma clang fp contract(off)

CASE(floats) {
  READ_PAIR;
  float x = (int)a * 0.001f, y = (int)b * 0.37f, maybe = a >> 63 ? __builtin_nanf("") : x;
  double u = (int)(a >> 32) * 0.1, v = (int)(b >> 32) + 0.5;
  put(row, as<u32>(x / (y + 0.25f))), put(row, as<u32>(__builtin_sqrtf(__builtin_fabsf(x))));
  put(row, as<u32>(__builtin_fminf(maybe, y))), put(row, as<u32>(__builtin_fmaxf(maybe, y)));
  put(row, as<u32>(__builtin_copysignf(x, y))), put(row, as<u32>(__builtin_floorf(x) - __builtin_ceilf(y)));
  put(row, as<u64>(u * v)), put(row, as<u64>(u - v)), put(row, as<u64>(__builtin_fma(u, v, -u)));
  put(row, as<u64>(u / v)), put(row, maybe < y), put(row, !(maybe >= y)), put(row, maybe != maybe), put(row, u <= v);
}
