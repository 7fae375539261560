#include "techniques/constraint.hpp"

namespace unstuck {

CandidateSet getOptions(Constraint constraint) {
  if (!isCell(constraint)) return {getHouseCells(getHouse(constraint)), getDigit(constraint)};
  CandidateSet options;
  options.add(CellSet::of(Cell(constraint)), DigitSet::all());
  return options;
}

CandidateSet getCommonConflicts(const Board& board, const CandidateSet& candidates) {
  CellSet once;
  CellSet twice;
  for (const Digit digit : kAllDigits) {
    twice |= once & candidates[digit];
    once |= candidates[digit];
  }
  CandidateSet conflicts;
  for (const Digit digit : kAllDigits) {
    // A candidate of another digit conflicts only within its own cell.
    const CellSet other_cells = twice | (once - candidates[digit]);
    if (other_cells.hasMultiple()) continue;
    conflicts[digit] = board.getCandidateCells(digit) & getCommonPeers(candidates[digit]);
    if (other_cells.any()) conflicts[digit] &= other_cells;
  }
  return conflicts;
}

}  // namespace unstuck
