// Conversions among integers, half, float and double.
#include "case.h"

CASE(convert) {
  READ_PAIR;
  float x = (int)a * 0x1p-17f;
  double d = (i64)b * 0x1p-20;
  put(row, as<u32>((float)(u32)a)), put(row, as<u32>((float)a)), put(row, as<u32>((float)(i64)a));
  put(row, as<u64>((double)(u32)a)), put(row, as<u64>((double)a)), put(row, as<u64>(d)), put(row, as<u32>((float)d));
  put(row, (int)x), put(row, (u32)__builtin_fabsf(x)), put(row, (i64)d), put(row, (u64)__builtin_fabs(d));
  put(row, (i64)(x * 0x1p30f));
  f16 h = as<f16>((u16)(b & 0xbfff));
  put(row, as<u32>((float)h)), put(row, as<u64>((double)h)), put(row, as<u16>((f16)(float)(i8)a));
}
