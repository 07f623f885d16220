/* GCC's builtins for the instructions that plain C can express, and for the on-chip networks.
   tile-cc adds those of the other instructions, from the target's description.  */

#pragma once
#pragma clang system_header

#define __TILE_INLINE static __inline__ __attribute__((__always_inline__, __nodebug__, __unused__))
#define __TILE_BINARY(name, value) \
  __TILE_INLINE unsigned long __insn_##name(unsigned long __a, unsigned long __b) { return value; }
/* The compiler picks the form with an immediate when it can.  */
#define __TILE_BOTH(name, immediate, value) __TILE_BINARY(name, value) __TILE_BINARY(immediate, value)

__TILE_BOTH(add, addi, __a + __b)
__TILE_BOTH(addli, addlis, __a + __b)
__TILE_BOTH(and, andi, __a & __b)
__TILE_BOTH(or, ori, __a | __b)
__TILE_BOTH(xor, xori, __a ^ __b)
__TILE_BOTH(rl, rli, __builtin_rotateleft32(__a, __b))
__TILE_BOTH(shl, shli, __a << (__b & 31))
__TILE_BOTH(shr, shri, __a >> (__b & 31))
__TILE_BOTH(sra, srai, (long)__a >> (__b & 31))
__TILE_BOTH(seq, seqi, __a == __b)
__TILE_BOTH(slt, slti, (long)__a < (long)__b)
__TILE_BOTH(slt_u, slti_u, __a < __b)
__TILE_BINARY(slte, (long)__a <= (long)__b)
__TILE_BINARY(slte_u, __a <= __b)
__TILE_BINARY(sne, __a != __b)
__TILE_BINARY(sub, __a - __b)
__TILE_BINARY(nor, ~(__a | __b))
__TILE_BINARY(auli, __a + (__b << 16))
__TILE_BINARY(s1a, (__a << 1) + __b)
__TILE_BINARY(s2a, (__a << 2) + __b)
__TILE_BINARY(s3a, (__a << 3) + __b)
__TILE_BINARY(mnz, __a ? __b : 0)
__TILE_BINARY(mz, __a ? 0 : __b)

__TILE_INLINE unsigned long __insn_mvnz(unsigned long __old, unsigned long __a, unsigned long __b) {
  return __a ? __b : __old;
}
__TILE_INLINE unsigned long __insn_mvz(unsigned long __old, unsigned long __a, unsigned long __b) {
  return __a ? __old : __b;
}
#define __insn_move(a) ((unsigned long)(a))
#define __insn_movei __insn_move
#define __insn_moveli __insn_move
#define __insn_movelis __insn_move

/* A `_miss` form only tells GCC's scheduler to expect a cache miss.  */
#define __TILE_LOAD(name, type)                                                \
  __TILE_INLINE unsigned long __insn_##name(const void *__from) {              \
    typedef type __attribute__((__may_alias__)) __any;                         \
    return *(const __any *)__from;                                             \
  }                                                                            \
  __TILE_INLINE unsigned long __insn_##name##_miss(const void *__from) { return __insn_##name(__from); }
#define __TILE_STORE(name, type)                                               \
  __TILE_INLINE void __insn_##name(void *__to, unsigned long __value) {        \
    typedef type __attribute__((__may_alias__)) __any;                         \
    *(__any *)__to = __value;                                                  \
  }

__TILE_LOAD(lb, signed char)
__TILE_LOAD(lb_u, unsigned char)
__TILE_LOAD(lh, short)
__TILE_LOAD(lh_u, unsigned short)
__TILE_LOAD(lw, long)
__TILE_STORE(sb, char)
__TILE_STORE(sh, short)
__TILE_STORE(sw, long)
#define __insn_lw_na_miss __insn_lw_na

#define __insn_fnop() __extension__({ __asm__ __volatile__("fnop"); })
#define __insn_info(n) __extension__({ __asm__ __volatile__("info %0" : : "i"(n)); })
#define __insn_infol(n) __extension__({ __asm__ __volatile__("infol %0" : : "i"(n)); })
#define __insn_lnk() __extension__({ unsigned long __at; __asm__ __volatile__("lnk %0" : "=r"(__at)); __at; })

#define __tile_network_barrier() __extension__({ __asm__ __volatile__("" : : : "memory"); })
unsigned long __tile_sn_receive(void) __asm__("llvm.tile64.sn.receive");
unsigned long __tile_idn0_receive(void) __asm__("llvm.tile64.idn0.receive");
unsigned long __tile_idn1_receive(void) __asm__("llvm.tile64.idn1.receive");
unsigned long __tile_udn0_receive(void) __asm__("llvm.tile64.udn0.receive");
unsigned long __tile_udn1_receive(void) __asm__("llvm.tile64.udn1.receive");
unsigned long __tile_udn2_receive(void) __asm__("llvm.tile64.udn2.receive");
unsigned long __tile_udn3_receive(void) __asm__("llvm.tile64.udn3.receive");
void __tile_sn_send(unsigned long) __asm__("llvm.tile64.sn.send");
void __tile_idn_send(unsigned long) __asm__("llvm.tile64.idn0.send");
void __tile_udn_send(unsigned long) __asm__("llvm.tile64.udn0.send");
