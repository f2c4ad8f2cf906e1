// build: -mcpu=gfx942 -O2
// Dozens of calls in loops and branches, with more scalar and vector values live across them than calls preserve.
#include "hip.h"
using d4 = vec<double, 4>;
struct Rates { double k[24]; };

NOINLINE double series(double x) {
  double sum = 1, term = 1;
  for (int n = 1; __builtin_fabs(term) > 1e-12 && n < 40; n++) sum += term *= x / n;
  return sum;
}
NOINLINE double saturate(double x, double half) { return x / (half + x) * series(-x); }
NOINLINE d4 flux(d4 a, d4 b, double rate) {
  d4 out;
  UNROLL for (int i = 0; i < 4; i++) out[i] = a[i] > b[i] ? saturate(a[i], rate) - b[3 - i] : series(b[i] * rate) + a[3 - i];
  return out;
}
NOINLINE void record(double *log, u32 at, d4 values) {
  if (values.x != values.y) log[at] = saturate(values.z, values.w);
}

KERNEL __launch_bounds__(256) react(d4 *state, double *log, Rates rates, int steps, u32 stride) {
  d4 species[6];
  UNROLL for (int i = 0; i < 6; i++) species[i] = state[global_x() + i * stride];
  for (int step = 0; step < steps; step++) {
    UNROLL for (int i = 0; i < 6; i++) {
      d4 change = flux(species[i], species[(i + 1) % 6], rates.k[4 * i]);
      if (change.x > rates.k[4 * i + 1]) record(log, global_x() + step * stride, change);
      species[i] += change * saturate(species[(i + 3) % 6].y, rates.k[4 * i + 2]) * series(rates.k[4 * i + 3]);
    }
  }
  UNROLL for (int i = 0; i < 6; i++) state[global_x() + i * stride] = species[i];
}
