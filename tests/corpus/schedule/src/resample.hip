// build: -mcpu=gfx906 -O3
// Resamples an image under a warp with a round 4x4 filter. The weights have branches, so each tap ends up in blocks
// of its own, and the compiler sinks the sums to the store below them: every weight and pixel stays live until then.
#include "hip.h"

INLINE float cubic(float t) {
  float d = __builtin_fabsf(t);
  if (d >= 2) return 0;
  if (d > 1) return ((2.5f - 0.5f * d) * d - 4) * d + 2;
  return (1.5f * d - 2.5f) * d * d + 1;
}

KERNEL __launch_bounds__(256) resample(const float *image, const float *warp, float *out, int width, int height) {
  int x = global_x(), y = global_y();
  int at = y * width + x;
  float u = warp[2 * at], v = warp[2 * at + 1];
  int left = (int)u - 1, top = (int)v - 1;
  float sum = 0, total = 0;
  UNROLL for (int row = 0; row < 4; row++) {
    UNROLL for (int column = 0; column < 4; column++) {
      int i = left + column, j = top + row;
      float pixel = 0;
      if (i >= 0 && i < width && j >= 0 && j < height) pixel = image[j * width + i];
      float weight = cubic((i - u) * (i - u) + (j - v) * (j - v));
      sum += weight * pixel;
      total += weight;
    }
  }
  if (x < width && y < height) out[at] = sum / total;
}
