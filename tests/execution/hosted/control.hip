// Control flow, private arrays, pointers of unknown space, and calls.
#include "case.h"

CASE(machine) {
  READ_PAIR;
  u32 stack[8] = {n, i}, depth = 2;
  for (u32 pc = 0; pc < 20; pc++) {
    switch (a >> 3 * pc & 7) {
    case 0: if (depth < 8) stack[depth++] = b >> pc; break;
    case 1: if (depth > 1) depth--, stack[depth - 1] += stack[depth]; break;
    case 2: stack[depth - 1] *= 3; [[fallthrough]];
    case 3: stack[0] ^= pc; continue;
    case 4: if (stack[depth - 1] % 5 == 0) goto done; break;
    case 5: pc += stack[0] & 1; break;
    case 7: if (stack[0] == 103) return;
    }
    row[1]++;
  }
done:
  row[0] = stack[depth - 1];
}

CASE(searches) {
  READ_PAIR;
  u32 low = 0, high = n;
  while (low < high) {
    u32 middle = (low + high) / 2;
    if (in[middle] == b) break;
    in[middle] < a ? low = middle + 1 : high = middle;
  }
  put(row, low), put(row, high);
  const u8 *text = (const u8 *)in;
  int found = -1, last = 0;
  for (u32 start = 0; start < n / 4 && found < 0; start++)
    for (u32 k = 0; (text[start + k] & 1) == (a >> k & 1); last = k)
      if (++k == 4) { found = start; break; }
  put(row, found), put(row, last);
  u32 steps = 0;
  for (u32 x = (a & 31) + 1; x != 1 && steps < 30; steps++) x = x & 1 ? 3 * x + 1 : x / 2;
  put(row, steps);
}

CASE(sorting) {
  READ_PAIR;
  i16 keys[12];
  u8 counts[40] = {};
  __builtin_memcpy(keys, in + 2 * i, sizeof keys);
  u32 size = 4 + b % 9;
  for (u32 k = 1; k < size; k++)
    for (u32 j = k; j > 0 && keys[j - 1] > keys[j]; j--) {
      i16 moved = keys[j];
      keys[j] = keys[j - 1], keys[j - 1] = moved;
    }
  for (u32 k = 0; k < size; k++) counts[(u16)keys[k] % 40]++, put(row, keys[k]);
  __builtin_memmove(counts + (a & 3), counts + 2, b & 31);
  __builtin_memcpy(out + 32 * i + 20, counts, sizeof counts);
}

struct Particle { float x[3]; u8 kind; u64 history[9]; };
struct Pair { u32 first; double second; };

NOINLINE void bump(u32 *cell, u32 by) { *cell += by; }
NOINLINE Pair split(u64 x, bool negate, i8 bias) { return {(u32)x + bias, (negate ? -1.0 : 1.0) * (u32)(x >> 32)}; }
NOINLINE Particle age(Particle p, u32 slot) { return p.history[slot % 9] += p.kind++, p; }
NOINLINE u32 fibonacci(u32 k) { return k < 2 ? k : fibonacci(k - 1) + fibonacci(k - 2); }
NOINLINE vec<i16, 3> reversed(vec<i16, 3> v, vec<u8, 4> w) { return v.zyx + (i16)w.w; }

CASE(pointers) {
  READ_PAIR;
  static __shared__ u32 shared[70];
  u32 own[2] = {1, 2};
  shared[threadIdx.x] = 3;
  u32 *places[] = {&own[a & 1], &shared[threadIdx.x], (u32 *)&row[31]};
  *places[a % 3] += b, bump(places[b % 3], n);
  put(row, own[0]), put(row, own[1]), put(row, shared[threadIdx.x]);
}

CASE(values) {
  READ_PAIR;
  Pair pair = split(a, b & 1, b >> 8);
  put(row, pair.first), put(row, as<u64>(pair.second)), put(row, fibonacci(a % 6));
  Particle older = age(((const Particle *)in)[i], b);
  put(row, older.history[a % 9]), put(row, older.kind), put(row, as<u32>(older.x[2]));
  put(row, reversed(vec<i16, 3>{(i16)a, (i16)b, (i16)n}, as<vec<u8, 4>>(i * 0x1010101)).x);
}

struct Shape { __device__ virtual u64 area(u32 k) const { return ~k; } };
struct Square : Shape { u32 side; __device__ u64 area(u32 k) const override { return side * side + k; } };

static __constant__ const struct { const char *name; u16 weight; } table[] = {{"wave", 3}, {"lane", 500}, {"tuple", 7}};

CASE(objects) {
  READ_PAIR;
  Square square;
  Shape line;
  square.side = a;
  const Shape *shapes[] = {&square, &line};
  put(row, shapes[b & 1]->area(i));
  for (const char *c = table[a % 3].name; *c; c++) put(row, *c * table[b % 3].weight);
}
