// The counter branches on whether a digit lies in a triad. Either branch tends to fix the digit's
// configuration in a whole chute (which line it takes in each box); a branch on one cell does not.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "count/propagation.hpp"

namespace unstuck::count {

inline constexpr std::uint32_t kChuteCount = 6;  // bands, then stacks

// For each chute, three fields: the digits of its boxes.
using ChuteDigits = std::array<std::uint32_t, kChuteCount>;

// The boxes whose band and stack have the same index.
inline const volatile Boxes kDiagonalBoxes = {kField, kField << kFieldBits,
                                              kField << 2 * kFieldBits, kField};

// Takes the bands from `bands`, and the stacks from `stacks`, which it transposes.
UNSTUCK_INLINE ChuteDigits splitIntoChutes(Boxes bands, Boxes stacks) {
  const Boxes diagonal = kDiagonalBoxes;
  const Boxes off_diagonal = AlongBand::getPreviousBox(AlongStack::getNextBox(stacks) & diagonal) |
                             AlongBand::getNextBox(AlongStack::getPreviousBox(stacks) & diagonal);
  const Boxes transposed = (stacks & diagonal) | (off_diagonal & kAllDigits);
  return {bands[0], bands[1], bands[2], transposed[0], transposed[1], transposed[2]};
}

// Returns `conflict_chute` while it is undecided, because the cause of a conflict often survives
// backtracking. Otherwise returns the undecided chute that has the fewest undecided digits.
UNSTUCK_INLINE std::uint32_t selectChute(const ChuteDigits& undecided,
                                         std::uint32_t conflict_chute) {
  std::uint32_t best = ~0U;
#pragma GCC unroll 6
  for (std::uint32_t chute = 0; chute < kChuteCount; ++chute) {
    // The count of a decided chute wraps around, and sorts last.
    const auto count = static_cast<std::uint32_t>(std::popcount(undecided[chute]) - 1);
    best = std::min(best, count << 3 | chute);
  }
  return conflict_chute < kChuteCount && undecided[conflict_chute] != 0 ? conflict_chute : best & 7;
}

// Returns the index of a bit of `undecided`. It prefers a digit that is in no box's `unrestricted`
// set, and so has only two configurations, and then a box in which the digit has two triads.
UNSTUCK_INLINE int selectDigit(std::uint32_t undecided, std::uint32_t unrestricted) {
  const std::uint32_t in_any_box =
      (unrestricted | unrestricted >> kFieldBits | unrestricted >> 2 * kFieldBits) & kField;
  std::uint32_t choices = undecided & ~(in_any_box * kEachField);
  if (choices == 0) choices = undecided & ~unrestricted;
  return std::countr_zero(choices != 0 ? choices : undecided);
}

// The field of each box of each chute.
inline constexpr auto kBoxField = [] {
  using Lanes = std::array<std::uint32_t, 4>;
  std::array<std::array<Lanes, 3>, kChuteCount> fields{};
  for (std::uint32_t chute = 0; chute < kChuteCount; ++chute) {
    for (std::uint32_t box = 0; box < 3; ++box) {
      Lanes& lanes = fields[chute][box];
      lanes[chute < 3 ? chute : box] = kField << kFieldBits * (chute < 3 ? box : chute - 3);
      lanes[3] = lanes[0];
    }
  }
  return fields;
}();

// Picks a digit and a triad. `inside` confines the digit to that triad, and `node` excludes it.
// `conflict_chute` is the chute of the last conflict, or kChuteCount if there has been none.
UNSTUCK_INLINE void branchNode(Node& node, Node& inside, std::uint32_t conflict_chute) {
  const auto& [rows, columns] = node.open;
  const ChuteDigits undecided =
      splitIntoChutes(getUndecidedDigits(rows), getUndecidedDigits(columns));
  const ChuteDigits unrestricted =
      splitIntoChutes(rows[0] & rows[1] & rows[2], columns[0] & columns[1] & columns[2]);
  const std::uint32_t chute = selectChute(undecided, conflict_chute);
  const int index = selectDigit(undecided[chute], unrestricted[chute]);
  const Boxes digit =
      std::bit_cast<Boxes>(kBoxField[chute][index / kFieldBits]) & kEachField << index % kFieldBits;

  node.chute = inside.chute = chute;
  copyNode(node, inside);
  // The triad is the first of the box that can take the digit.
  const Direction direction = chute < 3 ? kHorizontal : kVertical;
  const Triads open = node.open[direction];
  inside.open[direction][1] = open[1] & ~(digit & open[0]);
  inside.open[direction][2] = open[2] & ~digit;
  node.open[direction][0] = open[0] & ~digit;
  node.open[direction][1] = open[1] & ~(digit & ~open[0]);
}

}  // namespace unstuck::count
