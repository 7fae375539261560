// Cycles of an odd number of cells, each of which sees the next. Two values cannot alternate round
// such a cycle.
//
// Bivalue oddagon: without guardians, every cell holds one of two digits, and neighbours differ.
// Broken wing: without guardians, the house that joins two neighbours has its digit in exactly one
// of them, so cells with and without the digit alternate.
#include <algorithm>
#include <array>

#include "techniques/constraint.hpp"
#include "techniques/exotic/impossible_pattern.hpp"
#include "techniques/fish/templates.hpp"

namespace unstuck {
namespace {

constexpr int kMinLength = 5;
constexpr int kMaxLength = 7;
constexpr int kMaxGuardians = 4;
// With at most this many, a pattern is kept for nets even if its guardians eliminate nothing.
constexpr int kMaxLinkedGuardians = 2;
// Bounds the search on boards that have few givens.
constexpr int kMaxVisits = 20'000;

class CycleSearch {
 public:
  CycleSearch(const Board& board, Impossible shape)
      : board_(board), pattern_{{explainImpossibleLemma}, shape, {}, {}, {}} {}

  // Finds each cycle from its lowest cell. A broken wing can eliminate only in `targets`.
  void searchCells(CellSet cells, DigitSet digits, CellSet targets = {}) {
    pattern_.digits = digits;
    while (cells.size() >= kMinLength) {
      const Cell first = cells.front();
      cells.popFront();
      Guardians guardians{.targets = targets};
      if (isBrokenWing() || addGuardianCell(guardians, first))
        visitCell(first, cells, {}, guardians);
    }
  }

  std::vector<ImpossiblePattern> found;

 private:
  struct Guardians {
    CellSet cells{};
    int count = 0;
    // For a broken wing, the possible eliminations that see every guardian.
    CellSet targets;
  };

  bool isBrokenWing() const { return pattern_.shape == Impossible::kBrokenWing; }

  CandidateSet getCandidates(const Guardians& guardians) const {
    return board_.getCandidatesIn(
        guardians.cells, isBrokenWing() ? pattern_.digits : DigitSet::all() - pattern_.digits);
  }

  // Each of these two returns whether a pattern with the extended guardians can still be of use.
  bool addGuardianCell(Guardians& guardians, Cell oddagon_cell) const {
    guardians.cells.add(oddagon_cell);
    guardians.count += board_.getCandidates(oddagon_cell).size() - 2;
    return guardians.count <= kMaxLinkedGuardians ||
           (guardians.count <= kMaxGuardians &&
            getCommonConflicts(board_, getCandidates(guardians)).any());
  }
  static bool addWingGuardians(Guardians& guardians, CellSet cells) {
    guardians.cells |= cells;
    guardians.count = guardians.cells.size();
    if (guardians.count > kMaxGuardians) return false;
    if (guardians.targets.any()) guardians.targets &= getCommonPeers(cells);
    return guardians.count <= kMaxLinkedGuardians || guardians.targets.any();
  }

  // `unused` are the cells that may still join the cycle, and `houses` those that join it so far.
  void visitCell(Cell cell, CellSet unused, HouseSet houses, const Guardians& guardians) {
    if (++visit_count_ > kMaxVisits) return;
    cycle_[length_++] = cell;
    pattern_.cells.add(cell);
    CellSet successors = length_ < kMaxLength ? unused : CellSet{};
    if (length_ == kMaxLength - 1) successors &= getPeers(cycle_[0]);
    if (length_ >= kMinLength && length_ % 2 == 1 && cycle_[1] < cell) successors.add(cycle_[0]);
    for (const House house : getHouses(cell) - houses) {
      const CellSet others = board_.getCandidateCells(pattern_.digits.front(), house).without(cell);
      for (const Cell next : successors& others) {
        // A house joins two cells of the cycle, and contains no third.
        if (others.without(next).intersects(pattern_.cells)) continue;
        const bool is_closed = next == cycle_[0];
        Guardians extended = guardians;
        if (!(isBrokenWing() ? addWingGuardians(extended, others.without(next))
                             : is_closed || addGuardianCell(extended, next))) {
          continue;
        }
        if (is_closed) {
          addPattern(houses | HouseSet::of(house), getCandidates(extended));
        } else {
          visitCell(next, unused - others, houses | HouseSet::of(house), extended);
        }
      }
    }
    pattern_.cells.remove(cell);
    --length_;
  }

  // Keeps the shortest cycle for each set of guardians.
  void addPattern(HouseSet houses, const CandidateSet& guardians) {
    if (guardians.empty()) return;
    pattern_.guardians = guardians;
    pattern_.cycle.assign(cycle_.begin(), cycle_.begin() + length_);
    if (isBrokenWing()) pattern_.houses = houses;
    const auto equal = std::ranges::find(found, guardians, &ImpossiblePattern::guardians);
    if (equal == found.end()) {
      found.push_back(pattern_);
    } else if (pattern_.cycle.size() < equal->cycle.size()) {
      *equal = pattern_;
    }
  }

  const Board& board_;
  ImpossiblePattern pattern_;
  std::array<Cell, kMaxLength> cycle_{};
  int length_ = 0;
  int visit_count_ = 0;
};

}  // namespace

std::vector<ImpossiblePattern> findBivalueOddagons(Analysis& analysis) {
  const Board& board = analysis.getBoard();
  CycleSearch search(board, Impossible::kBivalueOddagon);
  for (const Digit first : kAllDigits) {
    for (const Digit second : DigitSet::greaterThan(first)) {
      search.searchCells(board.getCandidateCells(first) & board.getCandidateCells(second),
                         DigitSet::of(first) | DigitSet::of(second));
    }
  }
  return std::move(search.found);
}

std::vector<ImpossiblePattern> findBrokenWings(Analysis& analysis) {
  const Board& board = analysis.getBoard();
  CycleSearch search(board, Impossible::kBrokenWing);
  for (const Digit digit : kAllDigits) {
    search.searchCells(board.getCandidateCells(digit), DigitSet::of(digit),
                       analysis.memoize<findTemplateEliminations>()[digit]);
  }
  return std::move(search.found);
}

}  // namespace unstuck
