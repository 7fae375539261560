#include "generator/random_puzzles.hpp"

#include <algorithm>
#include <array>

#include "count/counter.hpp"
#include "grid/geometry.hpp"
#include "grid/isomorphism.hpp"

namespace unstuck {
namespace {

// `digits` must not be empty.
Digit drawDigit(DigitSet digits, Random& random) {
  for (int skip = random.nextInt(digits.size()); skip > 0; --skip) digits.popFront();
  return digits.front();
}

// Plain backtracking, which is quick on an empty grid. The counter is not used, so that the order
// of its search does not affect the puzzle of a seed.
bool fillGrid(int next, Grid& grid, std::array<DigitSet, kHouseCount>& used, Random& random) {
  if (next == kCellCount) return true;
  const auto cell = Cell(next);
  const std::array houses{getRow(cell), getColumn(cell), getBox(cell)};
  DigitSet untried = DigitSet::all();
  for (const House house : houses) untried -= used[house];
  while (untried.any()) {
    const Digit digit = drawDigit(untried, random);
    grid[cell] = toGridValue(digit);
    for (const House house : houses) used[house].add(digit);
    if (fillGrid(next + 1, grid, used, random)) return true;
    for (const House house : houses) used[house].remove(digit);
    untried.remove(digit);
  }
  return false;
}

// The puzzle with other digits in two givens, if some such change leaves one solution.
Grid mutateGivens(const Grid& puzzle, Random& random) {
  constexpr int kMaxAttempts = 30;
  const CellSet givens = getFilledCells(puzzle);
  for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
    Grid changed = puzzle;
    std::array<Cell, 2> cells{};
    for (Cell& cell : cells) {
      while (changed[cell = Cell(random.nextInt(kCellCount))] == 0) {
      }
      changed[cell] = 0;
    }
    const auto assign_digit = [&](Cell cell) {
      DigitSet digits = DigitSet::all().without(toDigit(puzzle[cell]));
      for (const Cell peer : getPeers(cell) & givens) {
        if (changed[peer] != 0) digits.remove(toDigit(changed[peer]));
      }
      if (digits.any()) changed[cell] = toGridValue(drawDigit(digits, random));
      return digits.any();
    };
    if (std::ranges::all_of(cells, assign_digit) && countSolutions(changed, 2) == 1) return changed;
  }
  return puzzle;
}

// A random permutation of the nine rows, or columns, that keeps each chute together.
Permutation createLinePermutation(Random& random) {
  Permutation lines{};
  int next = 0;
  for (const int chute : random.createPermutation<3>()) {
    for (const int line : random.createPermutation<3>()) lines[next++] = 3 * chute + line;
  }
  return lines;
}

}  // namespace

Grid generateSolution(Random& random) {
  Grid grid{};
  std::array<DigitSet, kHouseCount> used{};
  fillGrid(0, grid, used, random);
  return grid;
}

Grid removeGivens(Grid puzzle, Symmetry symmetry, int min_given_count, Random& random) {
  for (const int index : random.createPermutation<kCellCount>()) {
    const CellSet orbit = getOrbit(Cell(index), symmetry);
    if (puzzle[index] == 0 || orbit.front() != index) continue;
    Grid reduced = puzzle;
    for (const Cell cell : orbit) reduced[cell] = 0;
    if (countSolutions(reduced, 2) != 1) continue;
    puzzle = reduced;
    if (kCellCount - std::ranges::count(puzzle, 0) <= min_given_count) break;
  }
  return puzzle;
}

Grid generateNeighbor(const Grid& puzzle, Symmetry symmetry, Random& random) {
  if (random.nextInt(2) == 0) return mutateGivens(puzzle, random);
  // Extra givens free some of the old ones for removal.
  constexpr int kExtraCellCount = 14;
  Grid neighbor = puzzle;
  Grid solution{};
  countSolutions(neighbor, 1, {&solution, 1});
  CellSet extra_cells;
  while (extra_cells.size() < kExtraCellCount)
    extra_cells |= getOrbit(Cell(random.nextInt(kCellCount)), symmetry);
  for (const Cell cell : extra_cells) neighbor[cell] = solution[cell];
  return removeGivens(neighbor, symmetry, 0, random);
}

Position applyRandomIsomorphism(const Position& position, Random& random) {
  // The initializers run in order, which fixes the sequence of random numbers.
  const Isomorphism isomorphism{.rows = invertPermutation(createLinePermutation(random)),
                                .columns = invertPermutation(createLinePermutation(random)),
                                .digits = random.createPermutation<kGridSize>(),
                                .transposes = random.nextInt(2) != 0};
  return isomorphism.map(position);
}

}  // namespace unstuck
