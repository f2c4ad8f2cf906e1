// The shape of most kernels here: thread i < n reads the pair (a, b) and writes a row of up to 32 results.
#pragma once
#include "hip.h"

#define CASE(name) KERNEL name(const u64 *in, u64 *out, u32 n)
#define READ_PAIR                     \
  u32 i = global_x();                 \
  if (i >= n) return;                 \
  u64 a = in[2 * i], b = in[2 * i + 1]; \
  u64 *row = out + 32 * (u64)i

template <class To, class From> INLINE To as(From value) { return __builtin_bit_cast(To, value); }
INLINE void put(u64 *&row, u64 value) { *row++ = value; }
