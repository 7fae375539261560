#include "count/propagation.hpp"

namespace unstuck::count {
namespace {

// Recomputes the triads from the cells. A triad can take the digits of its cells, less the naked
// singles elsewhere in its box.
UNSTUCK_INLINE AllTriads computeTriads(const PackedGrid& cells, const FieldMath& f) {
  AllTriads open{};
  AllTriads taken{};
  EACH_CELL (r, c) {
    const Boxes candidates = reloadBoxes(cells[r][c]);
    const Boxes single = f.keepIfSingle(candidates);
    open[kHorizontal][r] |= candidates;
    open[kVertical][c] |= candidates;
    taken[kHorizontal][r] |= single;
    taken[kVertical][c] |= single;
  }
  EACH_OF_3 (i) {
    open[kHorizontal][i] &= ~mergeOtherTriads(taken[kHorizontal], i);
    open[kVertical][i] &= ~mergeOtherTriads(taken[kVertical], i);
  }
  return open;
}

// A digit stays in a triad only if the other two boxes can take it on the other two lines.
template <class Along>
UNSTUCK_INLINE void filterTriads(Triads& open) {
  Triads next;
  Triads last;
  EACH_OF_3 (i) {
    next[i] = Along::getNextBox(open[i]);
    last[i] = Along::getPreviousBox(open[i]);
  }
  EACH_OF_3 (i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    open[i] &= (next[j] & last[k]) | (last[j] & next[k]);
  }
}

// Whether some box has no row, or no column, for some digit.
UNSTUCK_INLINE bool hasUnplaceableDigit(const AllTriads& open, const FieldMath& f) {
  const auto& [rows, columns] = open;
  return hasAnyBit(((rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2])) ^
                   f.digits);
}

UNSTUCK_INLINE bool hasEmptyCell(const PackedGrid& cells, const FieldMath& f) {
  Boxes nonempty = ~Boxes{};
  EACH_CELL (r, c) nonempty &= f.setGuardIfAny(cells[r][c]);
  return hasAnyBit(f.getGuards(~nonempty));
}

// For each triad, the digits that have no other triad in their box.
UNSTUCK_INLINE Triads getLockedDigits(const Triads& open) {
  Triads locked;
  EACH_OF_3 (i) locked[i] = open[i] & ~getUndecidedDigits(open);
  return locked;
}

// A triad with three digits locked in it has room for no other.
UNSTUCK_INLINE void restrictFullTriads(Triads& open, const Triads& locked, const FieldMath& f) {
  EACH_OF_3 (i) open[i] = (open[i] & f.maskIfEmpty(f.dropTwoLowestBits(locked[i]))) | locked[i];
}

// Narrows each cell to what its two triads allow, or to the digit that is locked in both.
UNSTUCK_INLINE void narrowCells(PackedGrid& cells, AllTriads open, Rules rules,
                                const FieldMath& f) {
  auto& [rows, columns] = open;
  const Triads locked_rows = getLockedDigits(rows);
  const Triads locked_columns = getLockedDigits(columns);
  if (rules == Rules::kExtended) {
    restrictFullTriads(rows, locked_rows, f);
    restrictFullTriads(columns, locked_columns, f);
  }
  EACH_CELL (r, c) {
    const Boxes hidden_single = locked_rows[r] & locked_columns[c];
    cells[r][c] = reloadBoxes(cells[r][c]) & rows[r] & columns[c] & f.fillIfEmpty(hidden_single);
  }
}

}  // namespace

void initializeTriads(Node& node) { node.open = computeTriads(node.cells, FieldMath()); }

State propagateConstraints(Node& node, Rules rules, int max_round_count) {
  const FieldMath f;
  AllTriads open = node.open;
  for (Boxes last_sum{};; --max_round_count) {
    filterTriads<AlongBand>(open[kHorizontal]);
    filterTriads<AlongStack>(open[kVertical]);
    if (hasUnplaceableDigit(open, f)) return State::kConflict;
    // Both sets only shrink, so their sum is unchanged only if both are.
    const Boxes sum = getUndecidedDigits(open[kHorizontal]) + getUndecidedDigits(open[kVertical]);
    if (!hasAnyBit(sum)) {
      // Each digit has one cell in each box, so it is a solution unless a cell is left without one.
      node.cells = maskCells(node.cells, open);
      return hasEmptyCell(node.cells, f) ? State::kConflict : State::kSolved;
    }
    if (max_round_count == 0 || !hasAnyBit(sum ^ last_sum)) {
      node.open = open;
      return hasEmptyCell(node.cells, f) ? State::kConflict : State::kOpen;
    }
    last_sum = sum;
    narrowCells(node.cells, open, rules, f);
    open = computeTriads(node.cells, f);
  }
}

bool exceedsCapacity(const AllTriads& open) {
  const FieldMath f;
  const Triads rows = getLockedDigits(open[kHorizontal]);
  const Triads columns = getLockedDigits(open[kVertical]);
  Boxes excess{};
  EACH_OF_3 (i) {
    excess |= f.dropLowestBit(f.dropTwoLowestBits(rows[i])) |
              f.dropLowestBit(f.dropTwoLowestBits(columns[i]));
  }
  EACH_CELL (r, c) excess |= f.dropLowestBit(rows[r] & columns[c]);
  return hasAnyBit(excess);
}

}  // namespace unstuck::count
