// Floating-point code. Each operation is correctly rounded on both sides, so the bits must agree.
#include "case.h"

INLINE void put(u64 *&row, float value) { *row++ = value != value ? 1 : as<u32>(value); }
INLINE void put(u64 *&row, double value) { *row++ = value != value ? 1 : as<u64>(value); }
INLINE float moderate(u64 bits) { return (i16)bits / 64.0f + 0.3f; }

CASE(geometry) {
  READ_PAIR;
  vec<float, 3> ray = {moderate(a), moderate(a >> 16), moderate(a >> 32)}, centre = {moderate(b), 2, (float)n};
  auto dot = [](vec<float, 3> p, vec<float, 3> q) { return p.x * q.x + p.y * q.y + p.z * q.z; };
  ray /= __builtin_sqrtf(dot(ray, ray));
  float along = dot(ray, centre), discriminant = along * along - dot(centre, centre) + 90000;
  if (discriminant >= 0) put(row, along - __builtin_sqrtf(discriminant));
  put(row, __builtin_fminf(__builtin_fmaxf(along, -1), 1)), put(row, __builtin_copysignf(ray.x, along));
  put(row, along - __builtin_floorf(along)), put(row, __builtin_roundf(along)), put(row, __builtin_fabsf(-ray.z));
}

CASE(series) {
  READ_PAIR;
  double x = moderate(a) / 256, term = 1, sum = 0, lost = 0;
  for (int k = 1; k < 12 && __builtin_fabs(term) > 1e-4; term *= x / k++) {
    double next = sum + (term - lost);
    lost = (next - sum) - (term - lost), sum = next;
  }
  put(row, sum), put(row, __builtin_fma(x, sum, -1.5)), put(row, (float)sum), put(row, __builtin_sqrt(x * x + n));
  float guess = moderate(b), target = __builtin_fabsf(guess);
  for (u32 k = 0; k < (a & 7); k++) guess = 0.5f * (guess + target / guess);
  put(row, guess), put(row, __builtin_ldexpf(guess, (i8)b / 8));
}

CASE(casts) {
  READ_PAIR;
  float x = moderate(a);
  put(row, (float)a), put(row, (double)(i64)b), put(row, (float)(u8)a * (1.0f / 255)), put(row, (float)(a < b));
  put(row, (u64)(i64)(x * 1e9f)), put(row, (u64)(x * x * 1e12)), put(row, (u64)(u8)__builtin_fabsf(x / 4));
  put(row, (u64)(int)__builtin_rintf(x)), put(row, (u64)(i16)__builtin_ceil(x * 1.5)), put(row, (float)n / 3);
  f16 h = (f16)x, g = as<f16>((u16)(b & 0x5fff));
  put(row, (float)h), put(row, (double)(f16)(h * g)), put(row, (u64)(h < g)), put(row, (float)(f16)(int)(i16)a);
  put(row, (u64)as<u16>((f16)(x * 1.000001))), put(row, (u64)(int)g);
  auto pair = as<vec<f16, 2>>((u32)a & 0xbfffbfff) + vec<f16, 2>{h, g};
  put(row, (u64)as<u32>(pair)), put(row, __builtin_convertvector(pair, vec<float, 2>).y);
}

CASE(classes) {
  READ_PAIR;
  float x = as<float>((u32)a), y = as<float>((u32)b);
  double z = as<double>(a);
  u64 bits = 0;
  for (bool test : (bool[]){x < y, !(x >= y), x != y, x == 0, (bool)__builtin_isunordered(x, y), z <= y,
                            (bool)__builtin_islessgreater(x, y), (bool)__builtin_isinf(x), (bool)__builtin_isfinite(z),
                            (bool)__builtin_isnormal(y), (bool)__builtin_signbit(z)})
    bits = bits << 1 | test;
  put(row, bits), put(row, x > y ? x : y), put(row, z < 0 ? -z : z * 2), put(row, x * y + x);
}

CASE(elimination) {
  READ_PAIR;
  float m[3][4];
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 4; c++) m[r][c] = moderate((a + r) * (b + c + 7) * 0x9e3779b97f4a7c15 >> 40) + (r == c) * 900;
  for (int pivot = 0; pivot < 2 + (a & 1); pivot++) {
    int best = pivot;
    for (int r = pivot + 1; r < 3; r++)
      if (__builtin_fabsf(m[r][pivot]) > __builtin_fabsf(m[best][pivot])) best = r;
    for (int r = 0; r < 3; r++) {
      if (r == best || m[best][pivot] == 0) continue;
      float factor = m[r][pivot] / m[best][pivot];
      for (int c = 0; c < 4; c++) m[r][c] -= factor * m[best][c];
    }
  }
  for (auto &r : m) put(row, r[3]);
}
