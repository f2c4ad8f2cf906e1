// build: -mcpu=gfx1030 -O3
// Image sampling: many descriptors of 8 and 4 SGPRs, address tuples, and a per-lane descriptor (a waterfall loop).
#include "cl.h"
float4 sample(int mask, float s, float t, int8 image, int4 sampler, bool unnormalised, int fail, int cache)
    __asm("llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32");
float4 sample_volume(int mask, float s, float t, float r, float level, int8 image, int4 sampler, bool unnormalised, int fail, int cache)
    __asm("llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32");
void store(float4 value, int mask, int x, int y, int8 image, int fail, int cache)
    __asm("llvm.amdgcn.image.store.2d.v4f32.i32.v8i32");

#define AT(image, dx, dy) sample(15, x + (dx), y + (dy), images[image], samplers[(image) & 1], false, 0, 0)

__kernel void denoise(__constant int8 *images, __constant int4 *samplers, __global const uchar *layers, int radius, float sharpness) {
  float x = global_id(0), y = global_id(1);
  float4 guide[10], sum = 0, total = 0;
#pragma unroll
  for (int i = 0; i < 10; i++) guide[i] = AT(i, 0, 0);
  for (int dy = -radius; dy <= radius; dy++)
    for (int dx = -radius; dx <= radius; dx++) {
      float4 distance = 0;
#pragma unroll
      for (int i = 0; i < 10; i++) {
        float4 difference = AT(i, dx, dy) - guide[i];
        distance += difference * difference;
      }
      if (distance.x + distance.y > sharpness) continue;
      float4 colour = AT(10 + layers[(int)x + dx], dx, dy);
      if (colour.w > 0.5f) colour = sample_volume(15, colour.x, colour.y, colour.z, distance.w, images[20], samplers[2], false, 0, 0);
      sum += colour / (1 + distance);
      total += 1 / (1 + distance);
    }
  store(sum / total, 15, x, y, images[21], 0, 0);
}
