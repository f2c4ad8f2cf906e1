// 8- and 16-bit integers, and counting bits.
#include "case.h"

CASE(narrow) {
  READ_PAIR;
  u8 p = a, q = b;
  i16 r = a >> 16, s = b >> 16;
  put(row, (u8)(p * q + 200)), put(row, (u8)((i8)p >> (q & 7))), put(row, (u16)(r - s));
  put(row, (i64)min((i8)p, (i8)q)), put(row, max((u16)r, (u16)s)), put(row, (r < s) != (p < q));
  put(row, __builtin_popcount(a)), put(row, __builtin_clz((u32)a | 1)), put(row, __builtin_ctz((u32)b | 1u << 31));
  put(row, __builtin_rotateleft32(a, b)), put(row, __builtin_bitreverse32(a));
  ((u8 *)row)[1] = p, ((i16 *)row)[2] = r;
}
