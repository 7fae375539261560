// The counter's depth-first search: propagate, branch, and call the CDCL solver if that thrashes.
#pragma once

#include <array>
#include <span>

#include "count/counter.hpp"
#include "count/propagation.hpp"

namespace unstuck::count {

struct SearchLimits {
  // The consecutive conflicts that count as thrashing. The hardest known puzzles have fewer.
  int max_consecutive_conflicts = 2000;
  // What the CDCL solver may spend, or null for no limit.
  ConflictBudget* budget = nullptr;
  // Set when a search stops because `budget` is spent.
  bool is_exhausted = false;
};

class Search {
 public:
  // NOLINTNEXTLINE(*-member-init): the stack is written as it grows; clearing it takes longer than
  // a count
  Search(int limit, std::span<Grid> solutions) : limit_(limit), solutions_(solutions) {}

  // The buffer that receives the grid to search.
  PackedGrid& getStartState() { return stack_[0].cells; }

  // Returns the number of solutions found, which is a lower bound if `limits` is exhausted.
  int countSolutions(SearchLimits& limits);

 private:
  bool searchUntilStalled(int max_consecutive_conflicts);
  bool popUnsatisfiableNodes(SearchLimits& limits);

  // The pending nodes, which share no solution. Each active decision has fixed a digit's row or
  // column in a box, so there are at most twice 81.
  std::array<Node, 2 * kCellCount + 1> stack_;
  int top_ = 0;
  int solution_count_ = 0;
  int limit_;
  std::span<Grid> solutions_;
};

}  // namespace unstuck::count
