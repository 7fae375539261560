// Multi-sector locked sets, and the same sets as multi-fish and as SK loops.
//
// Link some digits by row and the others by column. Every candidate is then an edge between its
// cell and one link, and a solution is a perfect matching of that graph. A locked set is a set of
// cells with no more links than cells. Given any perfect matching, those are the sets that are
// closed under "has a candidate in the link that is matched to", so none needs to be enumerated.
#include <vector>

#include "techniques/exotic/set_logic.hpp"
#include "techniques/matching.hpp"

namespace unstuck {
namespace {

// Smaller sets have simpler names, and larger ones are the complements of simpler patterns.
constexpr int kMinCells = 9;
constexpr int kMaxCells = 25;
// The search takes a millisecond, and a fuller board has shorter steps.
constexpr int kMinOpenCells = 48;

struct MultiSectorSet {
  CellSet cells;
  DigitSet row_digits;
};

class LinkMatching {
 public:
  explicit LinkMatching(const Board& board) : board_(board) {}

  // Returns false if the board has no solution.
  bool matchLinks(DigitSet row_digits) {
    matching_.used = {};
    for (const Digit digit : kAllDigits) {
      for (const House line : row_digits.contains(digit) ? kRows : kColumns) {
        const CellSet link = board_.getCandidateCells(digit, line);
        if (link.any() && !matching_.addItem(link)) return false;
      }
    }
    return matching_.used == board_.getOpenCells();
  }

  // The smallest locked set that contains `cell`.
  CellSet findLockedSet(Cell cell) const {
    CellSet cells = CellSet::of(cell);
    for (CellSet previous; previous != cells && cells.size() <= kMaxCells;) {
      previous = cells;
      for (const Cell other : board_.getOpenCells() - cells) {
        if (matching_.items[other].intersects(cells)) cells.add(other);
      }
    }
    return cells;
  }

  // The cells whose smallest locked set contains `cell`.
  CellSet findDependentCells(Cell cell) const {
    CellSet cells = CellSet::of(cell);
    for (CellSet visited; visited != cells;) {
      const CellSet added = cells - visited;
      visited = cells;
      for (const Cell other : added) cells |= matching_.items[other];
    }
    return cells;
  }

 private:
  const Board& board_;
  // An item is the candidate cells of a link.
  Matching<CellSet, kCellCount> matching_;
};

std::vector<MultiSectorSet> findMultiSectorSets(Analysis& analysis) {
  const Board& board = analysis.getBoard();
  std::vector<MultiSectorSet> found;
  if (board.getOpenCells().size() < kMinOpenCells) return found;
  LinkMatching matching(board);
  for (unsigned bits = 0; bits <= DigitSet::all().bits; ++bits) {
    const DigitSet row_digits = DigitSet::fromBits(bits);
    if (row_digits.size() < 3 || row_digits.size() > 6 || !matching.matchLinks(row_digits))
      continue;
    for (CellSet remaining = board.getOpenCells(); remaining.any();) {
      const Cell cell = remaining.front();
      const CellSet cells = matching.findLockedSet(cell);
      const CellSet dependent = matching.findDependentCells(cell);
      remaining -= cells.size() > kMaxCells ? dependent : dependent & cells;
      if (cells.size() >= kMinCells && cells.size() <= kMaxCells && !dependent.isSubsetOf(cells)) {
        found.push_back({cells, row_digits});
      }
    }
  }
  return found;
}

// The digits need the base lines. There they lie in the cover lines, or else take up a cell.
void submitMultiFish(const Board& board, StepCollector& collector, DigitSet digits, HouseSet bases,
                     HouseSet covers) {
  // With fewer bases or digits, it has another name.
  const CandidateSet candidates = board.getCandidatesIn(getHouseCells(bases), digits);
  if (!candidates.getDigits().hasMultiple() ||
      (bases & getIntersectingHouses(candidates.getCells())).size() < 3) {
    return;
  }
  SetPattern pattern{
      SetShape::kMultiFish, {}, {getHouseCells(bases) - getHouseCells(covers)}, digits};
  pattern.truths.add(bases, digits);
  pattern.links.add(covers, digits);
  submitSetPattern(board, collector, pattern);
}

// The fewest of `houses` that contain all of `cells`, each of which lies in some.
HouseSet findMinimumCover(CellSet cells, HouseSet houses) {
  if (cells.empty()) return {};
  HouseSet best = HouseSet::all();
  for (const House house : getHouses(cells.front()) & houses) {
    const HouseSet cover =
        HouseSet::of(house) | findMinimumCover(cells - getHouseCells(house), houses);
    if (cover.size() < best.size()) best = cover;
  }
  return best;
}

// The loop is the cells that share a box and a line with a corner: eight pairs, less any filled.
void submitSkLoop(const Board& board, StepCollector& collector, CellSet corners) {
  constexpr int kMinLoopCells = 14;
  const HouseSet houses = getIntersectingHouses(corners);
  const CellSet cells =
      getHouseCells(houses & kBoxes) & getHouseCells(houses - kBoxes) & board.getOpenCells();
  if (cells.size() < kMinLoopCells) return;
  SetPattern pattern{SetShape::kSkLoop, {cells}, {}, board.getCandidates(cells), corners};
  for (const Digit digit : kAllDigits) {
    pattern.links.houses[digit] = findMinimumCover(cells & board.getCandidateCells(digit), houses);
  }
  if (pattern.links.size() == cells.size()) submitSetPattern(board, collector, pattern);
}

}  // namespace

void findMultiSectorPatterns(Analysis& analysis, StepCollector& collector, SetShape shape) {
  const Board& board = analysis.getBoard();
  for (const auto& [cells, row_digits] : analysis.memoize<findMultiSectorSets>()) {
    const DigitSet column_digits = DigitSet::all() - row_digits;
    if (shape == SetShape::kMultiSector) {
      SetPattern pattern{shape, {cells}, {}, row_digits};
      pattern.links.add(kRows, row_digits);
      pattern.links.add(kColumns, column_digits);
      const DigitSet digits = board.getCandidates(cells);
      if (digits.intersects(row_digits) && digits.intersects(column_digits)) {
        submitSetPattern(board, collector, pattern);
      }
      continue;
    }
    const HouseSet rows = getIntersectingHouses(cells) & kRows;
    const HouseSet columns = getIntersectingHouses(cells) & kColumns;
    submitMultiFish(board, collector, row_digits, columns, rows);
    submitMultiFish(board, collector, row_digits, kRows - rows, kColumns - columns);
    submitMultiFish(board, collector, column_digits, rows, columns);
    submitMultiFish(board, collector, column_digits, kColumns - columns, kRows - rows);
  }
}

void findSkLoops(Analysis& analysis, StepCollector& collector) {
  const Board& board = analysis.getBoard();
  const CellSet filled = CellSet::all() - board.getOpenCells();
  for (const Cell first : filled) {
    for (const Cell last : filled) {
      const int top = getRow(first);
      const int bottom = getRow(last);
      const int left = first % kGridSize;
      const int right = last % kGridSize;
      if (top / 3 >= bottom / 3 || left / 3 >= right / 3) continue;
      const CellSet corners = CellSet::of(first) | CellSet::of(last) |
                              CellSet::of(getCell(top, right)) | CellSet::of(getCell(bottom, left));
      if (corners.isSubsetOf(filled)) submitSkLoop(board, collector, corners);
    }
  }
}

}  // namespace unstuck
