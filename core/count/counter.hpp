// Counts and finds solutions. Stateless: safe to call from several threads.
#pragma once

#include <span>

#include "grid/position.hpp"

namespace unstuck {

// Counts the ways to complete the grid, stopping at `limit`. Digits that clash have none.
// The first solutions found are written to `solutions`, as many as fit.
int countSolutions(const Grid& grid, int limit, std::span<Grid> solutions = {});

// The same, where each cell must take one of its `allowed` digits. Here an empty set allows none.
int countSolutions(const Marks& allowed, int limit, std::span<Grid> solutions = {});

// Marks on a nearly empty grid can be contrived to pose a counting problem that no search settles
// quickly. The next two functions take a player's marks, so they have a budget, and what they
// cannot rule out within it they treat as possible.

// The conflicts that the clause-learning solver may still spend. A series of queries shares one, so
// that its total time is bounded. Once it is spent, each query still gets a small number.
struct ConflictBudget {
  int conflict_count = 5000;
};

// Whether there is a solution.
bool isSolvable(const Marks& allowed, ConflictBudget& budget);
inline bool isSolvable(const Marks& allowed) {
  ConflictBudget budget;
  return isSolvable(allowed, budget);
}

// For each cell, the digits that it takes in at least one solution.
Marks findSolutionDigits(const Marks& allowed, ConflictBudget& budget);
inline Marks findSolutionDigits(const Marks& allowed) {
  ConflictBudget budget;
  return findSolutionDigits(allowed, budget);
}

// What a grid allows: its digit in a filled cell, and every digit in an empty one.
Marks getAllowedDigits(const Grid& grid);

}  // namespace unstuck
