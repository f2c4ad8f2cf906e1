// build: -mcpu=gfx90a -O3
// Deep divergent control flow: rays walk a tree with a private stack, and bounce by material.
#include "hip.h"
using f3 = vec<float, 3>;
struct Node { f3 low, high; int left, right, first, count; };
struct Triangle { f3 a, b, c; int material; };
struct Hit { float t, u, v; int triangle; };

INLINE float dot(f3 a, f3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
INLINE f3 cross(f3 a, f3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
INLINE f3 unit(f3 a) { return a / __builtin_sqrtf(dot(a, a)); }
INLINE float draw(u64 &state) { return (state = state * 6364136223846793005ul + 11) >> 40 & 0xffffff; }

INLINE Hit trace(const Node *nodes, const Triangle *triangles, f3 from, f3 along, bool any) {
  Hit hit{1e30f, 0, 0, -1};
  int stack[24], depth = 1;
  stack[0] = 0;
  while (depth > 0) {
    Node node = nodes[stack[--depth]];
    f3 near = (node.low - from) / along, far = (node.high - from) / along;
    float enter = 0, leave = hit.t;
    UNROLL for (int i = 0; i < 3; i++) {
      enter = max(enter, min<float>(near[i], far[i]));
      leave = min(leave, max<float>(near[i], far[i]));
    }
    if (enter > leave) continue;
    if (node.count == 0) {
      if (depth > 21) break;
      stack[depth++] = node.left, stack[depth++] = node.right;
      continue;
    }
    for (int i = node.first; i < node.first + node.count; i++) {
      Triangle it = triangles[i];
      f3 side = it.b - it.a, other = it.c - it.a, p = cross(along, other), s = from - it.a;
      float det = dot(side, p);
      if (__builtin_fabsf(det) < 1e-8f) continue;
      float u = dot(s, p) / det;
      if (u < 0 || u > 1) continue;
      f3 q = cross(s, side);
      float v = dot(along, q) / det, t = dot(other, q) / det;
      if (v < 0 || u + v > 1 || t < 1e-4f || t > hit.t) continue;
      hit = {t, u, v, i};
      if (any) return hit;
    }
  }
  return hit;
}

KERNEL __launch_bounds__(256) render(const Node *nodes, const Triangle *triangles, const f3 *lights, int light_count,
                                     const f3 *colours, f3 *image, int width, int samples, int bounces) {
  u64 state = global_x();
  f3 sum = 0;
  for (int sample = 0; sample < samples; sample++) {
    f3 from = 0, along = unit(f3{global_x() % width + draw(state), global_x() / width + draw(state), 1}), weight = 1;
    for (int bounce = 0; bounce < bounces; bounce++) {
      Hit hit = trace(nodes, triangles, from, along, false);
      if (hit.triangle < 0) break;
      Triangle it = triangles[hit.triangle];
      f3 normal = unit(cross(it.b - it.a, it.c - it.a));
      from += hit.t * along;
      switch (it.material & 3) {
      case 0:
        for (int light = 0; light < light_count; light++)
          if (dot(lights[light] - from, normal) > 0 && trace(nodes, triangles, from, lights[light] - from, true).triangle < 0)
            sum += weight * colours[it.material] * hit.u;
        along = unit(normal + f3{draw(state), draw(state), draw(state)});
        break;
      case 1: along -= 2 * dot(along, normal) * normal; break;
      case 2:
        if (float k = 1 - 0.44f * (1 - dot(along, normal) * hit.v); k > 0) along = 0.66f * along - __builtin_sqrtf(k) * normal;
        break;
      default: sum += weight; goto next_sample;
      }
      weight *= colours[it.material];
    }
  next_sample:;
  }
  image[global_x()] = sum;
}
