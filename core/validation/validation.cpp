#include "validation/validation.hpp"

#include <array>

#include "count/counter.hpp"
#include "techniques/uniqueness/deadly.hpp"

namespace unstuck {
namespace {

// The digits that the player's entry in `cell` allows. Marks count even if a peer holds the digit.
DigitSet getEntryDigits(const Position& position, Cell cell) {
  if (position.placed[cell] != 0) return DigitSet::of(toDigit(position.placed[cell]));
  const bool is_marked = position.givens[cell] == 0 && position.marks[cell].any();
  return is_marked ? position.marks[cell] : DigitSet::all();
}

// The digits that the givens and the entries in `cells` allow.
Marks applyEntries(const Position& position, CellSet cells) {
  Marks allowed = getAllowedDigits(position.givens);
  for (const Cell cell : cells) allowed[cell] &= getEntryDigits(position, cell);
  return allowed;
}

// The cells with a placed digit, then the others: a digit is likelier to be wrong than marks are.
std::array<CellSet, 2> partitionCells(const Position& position) {
  const CellSet placed = getFilledCells(position.placed);
  return {placed, CellSet::all() - placed};
}

// A maximal set of cells whose entries have a solution together. One mistake is likelier than
// several, so omitting a single entry is tried first.
CellSet findConsistentEntries(const Position& position, ConflictBudget& budget) {
  // The caller has refuted these, which the rest of `budget` might not suffice to repeat.
  const Marks all_entries = applyEntries(position, CellSet::all());
  const auto is_consistent = [&](CellSet cells) {
    const Marks allowed = applyEntries(position, cells);
    return allowed != all_entries && isSolvable(allowed, budget);
  };
  const auto has_entry = [&](Cell cell) {
    return getEntryDigits(position, cell) != DigitSet::all();
  };
  for (const CellSet cells : partitionCells(position)) {
    for (const Cell cell : cells) {
      const CellSet others = CellSet::all().without(cell);
      if (has_entry(cell) && is_consistent(others)) return others;
    }
  }
  CellSet consistent;
  for (const CellSet cells : partitionCells(position)) {
    for (const Cell cell : cells) {
      if (!has_entry(cell) || is_consistent(consistent | CellSet::of(cell))) consistent.add(cell);
    }
  }
  return consistent;
}

// The entries that allow none of their cell's `solution_digits`.
std::vector<Mistake> findMistakes(const Position& position, const Marks& solution_digits) {
  std::vector<Mistake> mistakes;
  for (const CellSet cells : partitionCells(position)) {
    for (const Cell cell : cells) {
      const DigitSet entry = getEntryDigits(position, cell);
      if (entry.intersects(solution_digits[cell])) continue;
      if (position.placed[cell] != 0) {
        mistakes.push_back({Mistake::Type::kWrongDigit, {cell, entry.front()}});
      } else {
        mistakes.push_back(
            {Mistake::Type::kErasedCandidate, {cell, solution_digits[cell].front()}});
      }
    }
  }
  return mistakes;
}

// Solution digits that agree with the `consistent` entries and have one digit in every other cell.
// Fixing those cells one at a time stays within the counter's budget.
Marks selectSolutionDigits(const Position& position, CellSet consistent, ConflictBudget& budget) {
  Marks digits = applyEntries(position, consistent);
  for (const Cell cell : CellSet::all() - consistent)
    digits[cell] -= getEntryDigits(position, cell);
  const auto narrow_digits = [&] {
    // Once `budget` is spent, digits that passed as possible may be refuted later.
    const Marks narrowed = findSolutionDigits(digits, budget);
    if (narrowed.front().any()) digits = narrowed;
  };
  narrow_digits();
  for (const Cell cell : CellSet::all() - consistent) {
    if (!digits[cell].hasMultiple()) continue;
    digits[cell] = DigitSet::of(digits[cell].front());
    narrow_digits();
  }
  return digits;
}

bool isFullBug(const Board& board) {
  return board.getBivalueCells() == board.getOpenCells() && !findBugPatterns(board).empty();
}

}  // namespace

ValidationResult validatePosition(const Position& position) {
  Grid solution{};
  ConflictBudget budget;
  ValidationResult result{countSolutions(position.givens, 2, {&solution, 1})};
  if (result.solutions == 1) {
    result.mistakes = findMistakes(position, getAllowedDigits(solution));
    result.full_bug = !result.mistakes.empty() && isFullBug(Board(position));
  } else if (result.solutions > 1 && !isSolvable(applyEntries(position, CellSet::all()), budget)) {
    const CellSet consistent = findConsistentEntries(position, budget);
    result.mistakes = findMistakes(position, selectSolutionDigits(position, consistent, budget));
  }
  return result;
}

}  // namespace unstuck
