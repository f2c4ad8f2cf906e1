// build: -mcpu=gfx1100 -O2
// A bytecode interpreter with a different program in each lane: nested divergent switches, 16-bit and 64-bit values.
#include "hip.h"

KERNEL __launch_bounds__(128) interpret(const u16 *code, const u32 *entries, i64 *memory, f16 *weights, int fuel) {
  i64 a = 0, b = 1, c = global_x();
  f16 h[6] = {};
  for (u32 pc = entries[global_x()]; fuel-- > 0;) {
    u16 word = code[pc++];
    switch (word & 15) {
    case 0: a += b * (i16)word; break;
    case 1: a = b ? a / b : c % 7; break;
    case 2: while (c > 0 && a != b) c -= a > b ? (a -= b) : (b -= a); break;
    case 3: memory[c & 1023] = a; break;
    case 4: b = memory[a & 1023]; break;
    case 5: if (a < b) pc += (i16)word >> 4; break;
    case 6:
      for (int i = 0; i < word >> 8; i++) {
        f16 w = weights[pc + i];
        if (w > h[0]) { UNROLL for (int j = 5; j > 0; j--) h[j] = h[j - 1] * w + h[j]; }
        else if (w < h[5]) break;
        h[0] += w;
      }
      break;
    case 7:
      switch (word >> 4 & 3) {
      case 0: c = h[1] * h[2]; break;
      case 1: c = atomicAdd(memory + (b & 7), a); break;
      case 2: h[3] = a, h[4] = b; break;
      default: goto done;
      }
      break;
    case 8: a = __builtin_popcountl(a) + (b << (word >> 10)); break;
    default: return;
    }
  }
done:
  memory[global_x()] = a ^ b ^ c;
  weights[global_x()] = h[3] - h[4];
}
