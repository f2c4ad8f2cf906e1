// Vectors of bytes, shorts and sixteen dwords, with indices known only at run time.
#include "case.h"

CASE(vectors) {
  READ_PAIR;
  vec<u8, 8> bytes = as<vec<u8, 8>>(a) + as<vec<u8, 8>>(b);
  vec<u16, 4> shorts = as<vec<u16, 4>>(a) ^ as<vec<u16, 4>>(b).wzyx;
  vec<u32, 16> big = ((const vec<u32, 16> *)in)[i / 4] + (u32)b;
  big[a & 15] = 7;
  put(row, as<u64>(bytes)), put(row, as<u64>(shorts)), put(row, big[b & 15]);
  *(vec<u32, 16> *)(row + 5) = big;
}
