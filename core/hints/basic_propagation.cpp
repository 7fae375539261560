#include "hints/basic_propagation.hpp"

#include <array>
#include <utility>
#include <vector>

#include "techniques/house_positions.hpp"

namespace unstuck {
namespace {

CandidateSet findLockedSubset(const Board& board, int size) {
  Analysis analysis(board);
  StepCollector collector(board, {}, CollectionMode::kBest, Explain::kNo);
  findLockedSubsets(analysis, collector, size);
  std::vector<Step> steps;
  collector.moveTo(steps);
  return steps.empty() ? CandidateSet{} : steps.front().result.eliminations;
}

}  // namespace

BasicPropagator::BasicPropagator(TechniqueSet techniques)
    : full_houses_(techniques.contains(getTechnique("full-house"))),
      hidden_singles_(techniques.contains(getTechnique("hidden-single"))),
      naked_singles_(techniques.contains(getTechnique("naked-single"))) {
  if (techniques.contains(getTechnique("pointing"))) intersection_bases_ |= kBoxes;
  if (techniques.contains(getTechnique("claiming"))) intersection_bases_ |= kRows | kColumns;
  const std::array naked{getTechnique("naked-pair"), getTechnique("naked-triple"),
                         getTechnique("naked-quad")};
  const std::array hidden{getTechnique("hidden-pair"), getTechnique("hidden-triple"),
                          getTechnique("hidden-quad")};
  for (const int size : {2, 3, 4}) {
    if (techniques.contains(naked[size - 2])) naked_subset_sizes_.add(size);
    if (techniques.contains(hidden[size - 2])) hidden_subset_sizes_.add(size);
  }
  if (techniques.contains(getTechnique("locked-pair"))) locked_subset_sizes_.add(2);
  if (techniques.contains(getTechnique("locked-triple"))) locked_subset_sizes_.add(3);
  locked_subset_sizes_ -= naked_subset_sizes_;
}

void BasicPropagator::propagate(Board& board) const {
  propagateChanges(board, board.getCandidates());
}

Board BasicPropagator::applyResult(const Board& board, const StepResult& result) const {
  Board next = board;
  result.applyTo(next);
  propagateChanges(next, board.getCandidates() - next.getCandidates());
  return next;
}

// A new pattern can appear only on a digit, and in a house, that has lost a candidate.
void BasicPropagator::propagateChanges(Board& board, CandidateSet changed) const {
  HouseSet pending_houses;
  while (changed.any()) {
    const CandidateSet before = board.getCandidates();
    placeSingles(board, changed.getCells());
    if (board.getOpenCells().empty()) return;
    changed |= before - board.getCandidates();
    pending_houses |= getIntersectingHouses(changed.getCells());
    changed = findIntersections(board, changed);
    for (; pending_houses.any() && changed.empty(); pending_houses.popFront()) {
      addSubsetEliminations(board, pending_houses.front(), changed);
    }
    for (const int size : locked_subset_sizes_) {
      if (changed.empty()) changed = findLockedSubset(board, size);
    }
    board.eliminateCandidates(changed);
  }
}

void BasicPropagator::placeSingles(Board& board, CellSet changed_cells) const {
  const auto place_digit = [&](Candidate single) {
    changed_cells |= board.getCandidateCells(single.digit) & getPeers(single.cell);
    changed_cells.add(single.cell);
    board.placeDigit(single);
  };
  for (HouseSet pending_houses; board.getOpenCells().any();) {
    for (CellSet open; naked_singles_ && open != board.getOpenCells();) {
      open = board.getOpenCells();
      for (const Cell cell : board.getCellsWithAtMost(1)) {
        if (board.getCandidates(cell).any()) place_digit({cell, board.getCandidates(cell).front()});
      }
    }
    pending_houses |= getIntersectingHouses(std::exchange(changed_cells, {}));
    for (; changed_cells.empty(); pending_houses.popFront()) {
      if (pending_houses.empty()) return;
      const House house = pending_houses.front();
      const CellSet cells = getHouseCells(house) & board.getOpenCells();
      if (!hidden_singles_ && !(full_houses_ && cells.size() == 1)) continue;
      for (const Digit digit : findHiddenSingleDigits(board, house)) {
        const CellSet single = board.getCandidateCells(digit, house);
        if (single.any()) place_digit({single.front(), digit});
      }
    }
  }
}

CandidateSet BasicPropagator::findIntersections(const Board& board,
                                                const CandidateSet& changed) const {
  CandidateSet eliminations;
  for (const Digit digit : changed.getDigits()) {
    for (const House base : getIntersectingHouses(changed[digit]) & intersection_bases_) {
      const CellSet cells = board.getCandidateCells(digit, base);
      if (cells.size() != 2 && cells.size() != 3) continue;
      eliminations[digit] |= board.getCandidateCells(digit) & getCommonPeers(cells);
    }
  }
  return eliminations;
}

void BasicPropagator::addSubsetEliminations(const Board& board, House house,
                                            CandidateSet& eliminations) const {
  const std::array<IndexSet, kGridSize> digits_by_cell = getDigitsByCell(board, house);
  if (!mayHaveLockedSet(digits_by_cell)) return;
  std::array<IndexSet, kGridSize> cells_by_digit{};
  for (int index = 0; index < kGridSize; ++index) {
    for (const int digit : digits_by_cell[index]) cells_by_digit[digit].add(index);
  }
  std::vector<LockedSet> sets;
  for (const int size : naked_subset_sizes_) {
    findLockedSets(digits_by_cell, size, sets);
    for (const LockedSet set : sets) {
      const CellSet others = getHouseCells(house, IndexSet::all() - set.items);
      eliminations |= board.getCandidatesIn(others, {set.options.bits});
    }
  }
  for (const int size : hidden_subset_sizes_) {
    findLockedSets(cells_by_digit, size, sets);
    for (const LockedSet set : sets) {
      const DigitSet others = DigitSet::all() - DigitSet{set.items.bits};
      eliminations |= board.getCandidatesIn(getHouseCells(house, set.options), others);
    }
  }
}

int measureProgress(const Board& board, const StepResult& result) {
  Board next = board;
  result.applyTo(next);
  BasicPropagator(kBasicTechniques).propagate(next);
  return (board.getOpenCells() - next.getOpenCells()).size();
}

}  // namespace unstuck
