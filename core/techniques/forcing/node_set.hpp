// A set of the nodes of a proof search, by index. A union is one SIMD instruction.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "grid/sets.hpp"

namespace unstuck {

struct NodeSet {
  static constexpr int kCapacity = 128;

  Lanes bits{};

  static NodeSet of(int index) {
    assert(index >= 0 && index < kCapacity);
    const std::uint64_t bit = std::uint64_t{1} << index % 64U;
    return {Lanes{index < 64 ? bit : 0, index < 64 ? 0 : bit}};
  }

  bool contains(int index) const { return hasAnyBit(bits & of(index).bits); }
  int size() const { return std::popcount(bits[0]) + std::popcount(bits[1]); }

  NodeSet operator&(NodeSet other) const { return {bits & other.bits}; }
  void operator|=(NodeSet other) { bits |= other.bits; }
  void operator-=(NodeSet other) { bits &= ~other.bits; }

  auto begin() const { return CellSet{bits}.begin(); }
  static std::default_sentinel_t end() { return {}; }
};

}  // namespace unstuck
