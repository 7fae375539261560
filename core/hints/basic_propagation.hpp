// Applies singles, intersections and subsets until none is left, without creating steps.
//
// With all of them enabled the result does not depend on the order, so it is the board on which
// their hints stall. The planner evaluates thousands of boards for one hint, and the finders are
// too slow for that: they rank and return one step at a time.
#pragma once

#include "techniques/catalog.hpp"

namespace unstuck {

class BasicPropagator {
 public:
  // Uses the basic techniques that are in `techniques`.
  explicit BasicPropagator(TechniqueSet techniques);

  void propagate(Board& board) const;
  // The board that follows from `result` on `board`, on which the basic techniques have stalled.
  Board applyResult(const Board& board, const StepResult& result) const;

 private:
  void propagateChanges(Board& board, CandidateSet changed) const;
  void placeSingles(Board& board, CellSet changed_cells) const;
  CandidateSet findIntersections(const Board& board, const CandidateSet& changed) const;
  void addSubsetEliminations(const Board& board, House house, CandidateSet& eliminations) const;

  bool full_houses_;
  bool hidden_singles_;
  bool naked_singles_;
  // The base houses of the enabled intersections.
  HouseSet intersection_bases_;
  IndexSet naked_subset_sizes_;
  IndexSet hidden_subset_sizes_;
  // Only those that the naked subsets do not include.
  IndexSet locked_subset_sizes_;
};

// How many digits `result` and then the basic techniques place on `board`.
int measureProgress(const Board& board, const StepResult& result);

}  // namespace unstuck
