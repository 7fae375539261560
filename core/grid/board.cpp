#include "grid/board.hpp"

namespace unstuck {

Board::Board(const Position& position) {
  std::array<DigitSet, kHouseCount> house_digits{};
  for (const Cell cell : kAllCells) {
    if (position.givens[cell] != 0) givens_.add(cell);
    values_[cell] = givens_.contains(cell) ? position.givens[cell] : position.placed[cell];
    if (values_[cell] == 0) {
      open_.add(cell);
      continue;
    }
    filled_by_digit_.add({cell, getDigit(cell)});
    for (const House house : getHouses(cell)) house_digits[house].add(getDigit(cell));
  }
  for (const Cell cell : open_) {
    DigitSet digits = position.marks[cell].any() ? position.marks[cell] : DigitSet::all();
    for (const House house : getHouses(cell)) digits -= house_digits[house];
    candidates_by_cell_[cell] = digits;
    candidates_by_digit_.add(CellSet::of(cell), digits);
  }
}

DigitSet Board::getCandidates(CellSet cells) const {
  DigitSet digits;
  for (const Cell cell : cells) digits |= candidates_by_cell_[cell];
  return digits;
}

Marks Board::getAllowedDigits() const {
  Marks digits;
  for (const Cell cell : kAllCells) digits[cell] = getAllowedDigits(cell);
  return digits;
}

CellSet Board::getCellsWithAtMost(int count) const {
  assert(count >= 0 && count <= kGridSize);
  std::array<CellSet, kGridSize + 1> more_than{};
  for (const Digit digit : kAllDigits) {
    for (int n = count; n > 0; --n) more_than[n] |= more_than[n - 1] & candidates_by_digit_[digit];
    more_than[0] |= candidates_by_digit_[digit];
  }
  return open_ - more_than[count];
}

CandidateSet Board::getCandidatesIn(CellSet cells, DigitSet digits) const {
  CandidateSet result;
  for (const Digit digit : digits) result[digit] = candidates_by_digit_[digit] & cells;
  return result;
}

CandidateSet Board::getConflictingCandidates(Candidate candidate) const {
  CandidateSet conflicts =
      getCandidatesIn(CellSet::of(candidate.cell), candidates_by_cell_[candidate.cell]);
  conflicts[candidate.digit] = candidates_by_digit_[candidate.digit] & getPeers(candidate.cell);
  return conflicts;
}

void Board::placeDigit(Candidate candidate) {
  assert(open_.contains(candidate.cell));
  const auto [cell, digit] = candidate;
  for (const Cell peer : candidates_by_digit_[digit] & getPeers(cell)) {
    candidates_by_cell_[peer].remove(digit);
  }
  candidates_by_digit_[digit] -= getPeers(cell);
  for (const Digit other : kAllDigits) candidates_by_digit_[other].remove(cell);
  candidates_by_cell_[cell] = {};
  values_[cell] = toGridValue(digit);
  filled_by_digit_.add(candidate);
  open_.remove(cell);
}

void Board::eliminateCandidates(const CandidateSet& candidates) {
  for (const Digit digit : kAllDigits) {
    for (const Cell cell : candidates[digit]) candidates_by_cell_[cell].remove(digit);
  }
  candidates_by_digit_ -= candidates;
}

Position Board::toPosition() const {
  Position position;
  for (const Cell cell : kAllCells) {
    (givens_.contains(cell) ? position.givens : position.placed)[cell] = values_[cell];
  }
  for (const Cell cell : (Board(position).candidates_by_digit_ - candidates_by_digit_).getCells()) {
    position.marks[cell] = candidates_by_cell_[cell];
  }
  return position;
}

}  // namespace unstuck
