// The start of every kernel's native code. VECTOR_BYTES is 32 for AVX2 and 64 for AVX-512. It uses
// GCC's builtins, since immintrin.h takes longer to compile than a kernel does.
#define INLINE static inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(condition, 1)
#define VECTOR(name, element, bytes) \
    typedef element name __attribute__((vector_size(bytes), may_alias, aligned(1)))

typedef unsigned Word;
typedef unsigned long long Long;
typedef void (*Handler)(void* warp, const char* op, Word lanes);

VECTOR(u32, Word, VECTOR_BYTES);
VECTOR(s32, int, VECTOR_BYTES);
VECTOR(f32, float, VECTOR_BYTES);
VECTOR(u64, Long, VECTOR_BYTES);
VECTOR(s64, long long, VECTOR_BYTES);
VECTOR(f64, double, VECTOR_BYTES);
// As many 32-bit lanes as a vector has 64-bit ones.
VECTOR(u32_half, Word, VECTOR_BYTES / 2);
VECTOR(s32_half, int, VECTOR_BYTES / 2);
VECTOR(f32_half, float, VECTOR_BYTES / 2);

#if VECTOR_BYTES == 64
#define LANES32 u32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
#define LANES64 u64{0, 1, 2, 3, 4, 5, 6, 7}
INLINE Word bitsOf(s32 truth) { return __builtin_ia32_cvtd2mask512(truth); }
INLINE Word bitsOf(s64 truth) { return __builtin_ia32_cvtq2mask512(truth); }
INLINE bool isZero(s32 v) { return __builtin_ia32_ptestmd512(v, v, -1) == 0; }
INLINE f32 fma(f32 a, f32 b, f32 c) { return __builtin_ia32_vfmaddps512_mask(a, b, c, -1, 4); }
INLINE f64 fma(f64 a, f64 b, f64 c) { return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4); }
INLINE f32 root(f32 a) { return __builtin_ia32_sqrtps512_mask(a, a, -1, 4); }
INLINE u32_half half(u32 v, int high) {
    return (u32_half)(high ? __builtin_ia32_extracti32x8_mask((s32)v, 1, s32_half{}, -1)
                           : __builtin_ia32_extracti32x8_mask((s32)v, 0, s32_half{}, -1));
}
INLINE u32 joined(u32_half low, u32_half high) {
    return (u32)__builtin_ia32_inserti32x8_mask(__builtin_ia32_si512_256si((s32_half)low),
                                                (s32_half)high, 1, s32{}, -1);
}
INLINE void storeLanes(u32* to, u32 v, Word bits) {
    __builtin_ia32_storedqusi512_mask((int*)to, (s32)v, bits);
}
INLINE void storeLanes(u64* to, u64 v, Word bits) {
    __builtin_ia32_storedqudi512_mask((long long*)to, (s64)v, bits);
}
#else
#define LANES32 u32{0, 1, 2, 3, 4, 5, 6, 7}
#define LANES64 u64{0, 1, 2, 3}
INLINE Word bitsOf(s32 truth) { return __builtin_ia32_movmskps256((f32)truth); }
INLINE Word bitsOf(s64 truth) { return __builtin_ia32_movmskpd256((f64)truth); }
INLINE bool isZero(s32 v) { return __builtin_ia32_ptestz256((s64)v, (s64)v); }
INLINE f32 fma(f32 a, f32 b, f32 c) { return __builtin_ia32_vfmaddps256(a, b, c); }
INLINE f64 fma(f64 a, f64 b, f64 c) { return __builtin_ia32_vfmaddpd256(a, b, c); }
INLINE f32 root(f32 a) { return __builtin_ia32_sqrtps256(a); }
INLINE u32_half half(u32 v, int high) {
    return (u32_half)(high ? __builtin_ia32_vextractf128_si256((s32)v, 1)
                           : __builtin_ia32_vextractf128_si256((s32)v, 0));
}
INLINE u32 joined(u32_half low, u32_half high) {
    return (u32)__builtin_ia32_vinsertf128_si256(__builtin_ia32_si256_si((s32_half)low),
                                                 (s32_half)high, 1);
}
INLINE void storeLanes(u32* to, u32 v, Word bits) {
    __builtin_ia32_maskstored256((s32*)to, (s32)((u32{} + bits) << (31 - LANES32)), (s32)v);
}
INLINE void storeLanes(u64* to, u64 v, Word bits) {
    __builtin_ia32_maskstoreq256((s64*)to, (s64)((u64{} + bits) << (63 - LANES64)), (s64)v);
}
#endif

// Each lane of the result is `yes` where its bit is set.
INLINE u32 chosen(Word bits, u32 yes, u32 no) {
    return ((u32{} + bits) & ((u32{} + 1) << LANES32)) != 0 ? yes : no;
}
INLINE u64 chosen(Word bits, u64 yes, u64 no) {
    return ((u64{} + bits) & ((u64{} + 1) << LANES64)) != 0 ? yes : no;
}

// Doubles divide ints exactly. A zero divisor gives all ones.
INLINE u32_half remainderByDoubles(u32_half dividend, u32_half divisor) {
    const f64 a = __builtin_convertvector((s32_half)dividend, f64);
    const f64 b = (f64)((u64)__builtin_convertvector((s32_half)divisor, f64) << 1 >> 1);
    const f64 whole = __builtin_convertvector(__builtin_convertvector(a / b, s32_half), f64);
    return (u32_half)(__builtin_convertvector(a - whole * b, s32_half) | (divisor == 0));
}
// An index that wraps around, as in (i + 1) % n, needs no division.
INLINE u32 remainder(s32 a, s32 b) {
    const s32 wrapped = a < b ? a : a - b;
    if (isZero(((a | b) < 0) | (wrapped >= b))) return (u32)wrapped;
    return joined(remainderByDoubles(half((u32)a, 0), half((u32)b, 0)),
                  remainderByDoubles(half((u32)a, 1), half((u32)b, 1)));
}

// A GPU's single-precision operations always give the same NaN bits.
INLINE u32 canonical(u32 bits) { return (f32)bits == (f32)bits ? bits : u32{} + 0x7fffffff; }
