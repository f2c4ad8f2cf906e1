// Operations across lanes, in a whole wave and in the lanes that take a branch.
#include "case.h"

INLINE u32 below(u64 mask) { return __builtin_amdgcn_mbcnt_hi(mask >> 32, __builtin_amdgcn_mbcnt_lo(mask, 0)); }

CASE(lanes) {
  READ_PAIR;
  u64 odd = __builtin_amdgcn_ballot_w64(a & 1);
  put(row, odd), put(row, below(~0ul)), put(row, (u32)__builtin_amdgcn_readlane(b, n % 3));
  put(row, (u32)__builtin_amdgcn_ds_bpermute(4 * (a & 3), b));
  if (a & 1) {
    put(row, below(odd)), put(row, (u32)__builtin_amdgcn_readfirstlane(b));
    put(row, __builtin_amdgcn_ballot_w64(b & 2));
  }
}
