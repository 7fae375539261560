// The counter's representation of a grid, in which one vector operation acts on all nine boxes and
// all nine digits at once.
//
// A Boxes vector holds a digit set for each box. A 32-bit lane is a band, and lane 3 mirrors lane
// 0. A lane holds three 10-bit fields, one for each stack: nine digit bits under a guard bit. The
// grid is nine such vectors, one for each cell index inside a box.
//
// A chute is a band or a stack. A triad is the three cells that a row or column shares with a box.
#pragma once

#include <array>
#include <cstdint>

#include "grid/position.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// The vectors stay in registers only if every loop is unrolled and every call is inlined.
#define UNSTUCK_INLINE [[gnu::always_inline]] inline
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is declared, not evaluated
#define EACH_OF_3(i) _Pragma("GCC unroll 3") for (int i = 0; i < 3; ++i)
#define EACH_CELL(r, c) \
  EACH_OF_3 (r)         \
    EACH_OF_3 (c)

namespace unstuck::count {

using Boxes = std::uint32_t __attribute__((vector_size(16)));
// The digits of each box's three row triads, or of its three column triads.
using Triads = std::array<Boxes, 3>;
// The candidates of every cell, by its row and column inside its box.
using PackedGrid = std::array<std::array<Boxes, 3>, 3>;

inline constexpr int kFieldBits = 10;
inline constexpr std::uint32_t kField = 0x1FF;
inline constexpr std::uint32_t kEachField = 1U | 1U << kFieldBits | 1U << 2 * kFieldBits;

UNSTUCK_INLINE bool hasAnyBit(Boxes v) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(v128_t(v));
#else
  return (v[0] | v[1] | v[2]) != 0;
#endif
}

UNSTUCK_INLINE Boxes mergeOtherTriads(const Triads& triads, int i) {
  return triads[(i + 1) % 3] | triads[(i + 2) % 3];
}

// These bring to each box the digits of the next box in its chute, and of the one after that.
// Along a band they leave stray bits above the top field, so their results are only ever masks.
struct AlongBand {
  UNSTUCK_INLINE static Boxes getNextBox(Boxes v) { return v >> kFieldBits | v << 2 * kFieldBits; }
  UNSTUCK_INLINE static Boxes getPreviousBox(Boxes v) {
    return v >> 2 * kFieldBits | v << kFieldBits;
  }
};
struct AlongStack {
  UNSTUCK_INLINE static Boxes getNextBox(Boxes v) {
    return __builtin_shufflevector(v, v, 1, 2, 0, 1);
  }
  UNSTUCK_INLINE static Boxes getPreviousBox(Boxes v) {
    return __builtin_shufflevector(v, v, 2, 0, 1, 2);
  }
};

// Volatile, so that V8 loads them once and does not rebuild them inside the loop.
inline const volatile Boxes kAllDigits = Boxes{} + kField * kEachField;
inline const volatile Boxes kAllOnes = Boxes{} + kEachField;

// Forces a load. V8 would otherwise spill a vector that is already in memory, and LLVM would merge
// adjacent copies into `memory.copy`, which V8 compiles to a function call.
UNSTUCK_INLINE Boxes reloadBoxes(const volatile Boxes& boxes) { return boxes; }

// Arithmetic on every field at once. Adding all nine digits to a field subtracts one from it, and
// sets its guard bit unless it was empty. A mask may have guard bits set.
struct FieldMath {
  Boxes digits = kAllDigits;
  Boxes ones = kAllOnes;

  UNSTUCK_INLINE Boxes setGuardIfAny(Boxes v) const { return v + digits; }
  UNSTUCK_INLINE Boxes getGuards(Boxes v) const { return v >> kGridSize & ones; }
  UNSTUCK_INLINE Boxes dropLowestBit(Boxes v) const { return v & (v + digits); }
  UNSTUCK_INLINE Boxes dropTwoLowestBits(Boxes v) const { return dropLowestBit(dropLowestBit(v)); }
  // A mask of every digit where `v` is empty, and of none elsewhere.
  UNSTUCK_INLINE Boxes maskIfEmpty(Boxes v) const { return digits + getGuards(v + digits); }
  // A mask of every digit where `v` is empty, and of `v` elsewhere.
  UNSTUCK_INLINE Boxes fillIfEmpty(Boxes v) const { return v + digits + getGuards(v + digits); }
  UNSTUCK_INLINE Boxes keepIfSingle(Boxes v) const { return v & maskIfEmpty(dropLowestBit(v)); }
};

// `get_digits(cell)` gives a cell's candidates, as bits.
template <class GetDigits>
UNSTUCK_INLINE void packGrid(PackedGrid& grid, GetDigits get_digits) {
  for (int r = 0; r < 3; ++r) {
    EACH_OF_3 (c) {
      Boxes boxes{};
      EACH_OF_3 (band) {
        std::uint32_t lane = 0;
        EACH_OF_3 (stack)
          lane |= get_digits((3 * band + r) * kGridSize + 3 * stack + c) << kFieldBits * stack;
        boxes[band] = lane;
      }
      boxes[3] = boxes[0];
      grid[r][c] = boxes;
    }
  }
}

[[gnu::noinline]] inline void packMarks(PackedGrid& grid, const Marks& allowed) {
  packGrid(grid, [&](int cell) { return allowed[cell].bits; });
}

// Calls `visit(cell, digits)` for every cell.
template <class Visit>
void unpackGrid(const PackedGrid& grid, Visit visit) {
  for (int row = 0; row < kGridSize; ++row) {
    for (int c = 0; c < 3; ++c) {
      const std::uint32_t lane = grid[row % 3][c][row / 3];
      EACH_OF_3 (stack)
        visit(getCell(row, 3 * stack + c), DigitSet::fromBits(lane >> kFieldBits * stack & kField));
    }
  }
}

}  // namespace unstuck::count
