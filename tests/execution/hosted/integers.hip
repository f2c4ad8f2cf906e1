// Integer code as applications have it: hashes, generators, packed fields, fixed point.
#include "case.h"

CASE(hashes) {
  READ_PAIR;
  u32 crc = ~0u, fnv = 2166136261u, adler[2] = {1, 0};
  const u8 *text = (const u8 *)in + (a & 63);
  for (u32 k = 0; k < (b & 15); k++) {
    crc ^= text[k];
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320u : 0);
    fnv = (fnv ^ text[k]) * 16777619u;
    adler[0] = (adler[0] + text[k]) % 65521, adler[1] = (adler[1] + adler[0]) % 65521;
  }
  put(row, crc), put(row, fnv), put(row, adler[1] << 16 | adler[0]);
  u64 h = a ^ a >> 33;
  h *= 0xff51afd7ed558ccdul, h ^= h >> 29, put(row, __builtin_rotateleft64(h, b));
  put(row, (unsigned __int128)a * b >> 64), put(row, (__int128)(i64)a * (i64)b >> 64);
  put(row, __builtin_bswap64(a) + __builtin_bswap32(b) + __builtin_bswap16(a));
}

CASE(generators) {
  READ_PAIR;
  u32 c[4] = {(u32)a, (u32)(a >> 32), i, n}, key[2] = {(u32)b, (u32)in[1]};
  for (int round = 0; round < 7; round++) {
    u64 p = 0xd2511f53ul * c[0], q = 0xcd9e8d57ul * c[2];
    c[0] = q >> 32 ^ c[1] ^ key[0], c[1] = q, c[2] = p >> 32 ^ c[3] ^ key[1], c[3] = p;
    key[0] += 0x9e3779b9, key[1] += 0xbb67ae85;
  }
  for (u32 word : c) put(row, word);
  u64 state = a * 6364136223846793005ul + (b | 1);
  put(row, __builtin_rotateright32((state >> 18 ^ state) >> 27, state >> 59));
  u32 power = 1, base = a % 40009;
  for (u32 e = b & 1023; e; e >>= 1, base = base * base % 40009)
    if (e & 1) power = power * base % 40009;
  put(row, power);
}

CASE(divisions) {
  READ_PAIR;
  int x = a, y = b;
  put(row, x / 7), put(row, x % -10), put(row, x / 16), put(row, x % 64), put(row, (u32)x / 0x80000001u);
  if (y != 0 && y != -1) put(row, x / y), put(row, x % y), put(row, (i16)x / ((i16)y | 2));
  put(row, (u8)a / ((u8)b | 1)), put(row, (i8)a % 5), put(row, (u16)a % 1000), put(row, i / n), put(row, 12345 % n);
  put(row, a / 10), put(row, (i64)a / -3), put(row, a % (b | 1)), put(row, (i64)a % 1024), put(row, (i64)a / 4096);
  u32 p = a, q = b >> 12;
  while (q) { u32 r = p % q; p = q, q = r; }
  put(row, p);
}

struct Packed { int low : 5; u32 middle : 11; i64 wide : 37; bool flag : 1; u8 tail; };
struct __attribute__((packed)) Unaligned { u8 tag; u32 word; i16 half; u64 whole; };

CASE(fields) {
  READ_PAIR;
  Packed *packed = (Packed *)(row + 28), copy = ((const Packed *)in)[i];
  packed->low = a, packed->middle = copy.middle + b, packed->wide = copy.wide / 3, packed->flag = copy.low < 0;
  Unaligned record = ((const Unaligned *)in)[i];
  record.word += record.tag, record.whole ^= record.half;
  *(Unaligned *)((u8 *)(row + 24) + 3) = record;
  put(row, copy.low), put(row, copy.wide);
  _BitInt(19) odd = a;
  unsigned _BitInt(45) wide = b;
  put(row, odd >> 3), put(row, wide * wide), put(row, odd / (_BitInt(19))((b & 255) + 1)), put(row, wide < (u32)odd);
}

CASE(saturation) {
  READ_PAIR;
  int x = a, y = b, sum;
  u64 product;
  put(row, __builtin_add_overflow(x, y, &sum) ? 0 : sum), put(row, __builtin_mul_overflow(a, b, &product) ? 1 : product);
  put(row, min(max((i16)a + (i16)b, -32768), 32767)), put(row, min((u8)a + (u8)b, 255)), put(row, a > b ? a - b : 0);
  put(row, (u32)x > (u32)y ? x - (u32)y : y - (u32)x), put(row, (x > y) - (x < y)), put(row, ((i64)x + y + 1) >> 1);
  put(row, a ? __builtin_clzl(a) : 64), put(row, __builtin_ffsl(b)), put(row, __builtin_parity(x));
  put(row, __builtin_clrsb(x)), put(row, (a & (a - 1)) == 0), put(row, __builtin_bitreverse32(x) >> (y & 31));
  put(row, ((i64)x * y + (1 << 14)) >> 15), put(row, __builtin_elementwise_add_sat((i64)a, (i64)b));
}

CASE(lanes_of_vectors) {
  READ_PAIR;
  auto bytes = as<vec<u8, 8>>(a), others = as<vec<u8, 8>>(b);
  put(row, as<u64>(bytes + others)), put(row, as<u64>(bytes > others ? bytes : others >> 1));
  put(row, as<u64>(bytes.s76543210)), put(row, bytes[b & 7]), put(row, __builtin_reduce_max(bytes));
  auto shorts = as<vec<i16, 4>>(a) / (as<vec<i16, 4>>(b) & 63 | 2);
  shorts[a & 3] = n, put(row, as<u64>(shorts));
  vec<u32, 16> big = ((const vec<u32, 16> *)in)[i];
  big = big * big.sfedcba9876543210 + (u32)a, big[b & 15] ^= i;
  put(row, __builtin_reduce_xor(big)), put(row, big[n & 15]), put(row, __builtin_reduce_or(big < 1000u));
  vec<u32, 3> three = {(u32)a, i, n};
  *(vec<u32, 3> *)(out + 32 * i + 16) = three.zxy * three;
  out[32 * i + 17] &= ~0u; // The fourth element is undefined.
  put(row, as<u8>(__builtin_convertvector(bytes < others, vec<bool, 8>)));
  put(row, as<u64>(__builtin_convertvector(__builtin_convertvector(bytes, vec<int, 8>) * 77 >> 8, vec<i8, 8>)));
}
