// Constraint propagation for the counter. An iteration is branch-free: the triads narrow the cells,
// and the cells narrow the triads. Together they find all singles and locked candidates.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "count/packed_grid.hpp"

namespace unstuck::count {

enum class State : std::uint8_t { kConflict, kSolved, kOpen };

// kExtended also uses the fact that a triad holds only three digits. A round is a little slower,
// and saves many branches on hard and sparse grids.
enum class Rules : std::uint8_t { kBasic, kExtended };

inline constexpr int kUnlimitedRounds = std::numeric_limits<int>::max();

enum Direction : std::uint8_t { kHorizontal, kVertical };
// The row triads, then the column triads.
using AllTriads = std::array<Triads, 2>;

struct Node {
  PackedGrid cells;
  // The digits that each triad can still take. Branching changes these, and propagation the cells.
  AllTriads open;
  // The chute of the node's last decision.
  std::uint32_t chute;
};

UNSTUCK_INLINE void copyNode(const Node& source, Node& destination) {
  EACH_CELL (r, c) destination.cells[r][c] = reloadBoxes(source.cells[r][c]);
  EACH_OF_3 (i) {
    destination.open[kHorizontal][i] = reloadBoxes(source.open[kHorizontal][i]);
    destination.open[kVertical][i] = reloadBoxes(source.open[kVertical][i]);
  }
}

// The cells, less what their triads cannot take.
UNSTUCK_INLINE PackedGrid maskCells(PackedGrid cells, const AllTriads& open) {
  EACH_CELL (r, c) cells[r][c] &= open[kHorizontal][r] & open[kVertical][c];
  return cells;
}

// The digits that have several triads in their box.
UNSTUCK_INLINE Boxes getUndecidedDigits(const Triads& open) {
  return (open[0] & open[1]) | ((open[0] | open[1]) & open[2]);
}

// Sets the triads of `node` from its cells.
void initializeTriads(Node& node);

// Propagates until a round locks no further digit, or for `max_round_count` rounds. What it has not
// deduced by then is deduced after the next branch.
State propagateConstraints(Node& node, Rules rules, int max_round_count);

// Whether four digits are locked in one triad, or two in one cell.
bool exceedsCapacity(const AllTriads& open);

}  // namespace unstuck::count
