#include "count/counter.hpp"

#include <algorithm>
#include <array>

#include "count/search.hpp"

namespace unstuck {
namespace {

// For queries on a player's marks. They come in batches, so the CDCL solver takes over early.
count::SearchLimits createBoundedLimits(ConflictBudget& budget) {
  // Enough to refute six cells of a house that share five digits.
  constexpr int kMinConflictCount = 400;
  budget.conflict_count = std::max(budget.conflict_count, kMinConflictCount);
  return {.max_consecutive_conflicts = 100, .budget = &budget};
}

constexpr int kMaxListedSolutions = 16;

void addDigits(Marks& marks, const Grid& solution) {
  for (const Cell cell : kAllCells) marks[cell].add(toDigit(solution[cell]));
}

// Indexed by a cell's grid value.
constexpr auto kDigitsByGridValue = [] {
  std::array<DigitSet, kGridSize + 1> allowed{DigitSet::all()};
  for (const Digit digit : kAllDigits) allowed[toGridValue(digit)] = DigitSet::of(digit);
  return allowed;
}();

int runSearch(const Marks& allowed, int limit, std::span<Grid> solutions,
              count::SearchLimits& limits) {
  count::Search search(limit, solutions);
  count::packMarks(search.getStartState(), allowed);
  return search.countSolutions(limits);
}

}  // namespace

int countSolutions(const Grid& grid, int limit, std::span<Grid> solutions) {
  count::SearchLimits limits;
  count::Search search(limit, solutions);
  count::packGrid(search.getStartState(),
                  [&](int cell) { return kDigitsByGridValue[grid[cell]].bits; });
  return search.countSolutions(limits);
}

int countSolutions(const Marks& allowed, int limit, std::span<Grid> solutions) {
  count::SearchLimits limits;
  return runSearch(allowed, limit, solutions, limits);
}

bool isSolvable(const Marks& allowed, ConflictBudget& budget) {
  count::SearchLimits limits = createBoundedLimits(budget);
  return runSearch(allowed, 1, {}, limits) > 0 || limits.is_exhausted;
}

// If there are too many solutions to list, it searches cell by cell for a solution with a digit not
// yet seen there. Each solution confirms one digit in every cell, and each failed search narrows
// the later ones.
Marks findSolutionDigits(const Marks& allowed, ConflictBudget& budget) {
  count::SearchLimits limits = createBoundedLimits(budget);
  std::array<Grid, kMaxListedSolutions> solutions{};
  const int solution_count = runSearch(allowed, kMaxListedSolutions, solutions, limits);
  Marks seen{};
  for (const Grid& solution : std::span(solutions).first(solution_count)) addDigits(seen, solution);
  if (solution_count < kMaxListedSolutions && !limits.is_exhausted) return seen;

  Marks possible = allowed;
  Grid solution{};
  for (const Cell cell : kAllCells) {
    for (Marks unseen = possible; (unseen[cell] - seen[cell]).any();) {
      unseen[cell] -= seen[cell];
      if (runSearch(unseen, 1, {&solution, 1}, limits) == 0) break;
      addDigits(seen, solution);
    }
    if (limits.is_exhausted) return possible;
    possible[cell] = seen[cell];
  }
  return possible;
}

Marks getAllowedDigits(const Grid& grid) {
  Marks allowed;
  for (const Cell cell : kAllCells) allowed[cell] = kDigitsByGridValue[grid[cell]];
  return allowed;
}

}  // namespace unstuck
