#include "count/counter.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cstdlib>
#include <set>
#include <vector>

#include "count/cdcl_solver.hpp"
#include "count/probing.hpp"
#include "count/search.hpp"
#include "support/data.hpp"
#include "support/reference_solver.hpp"
#include "validation/validation.hpp"

namespace unstuck {
namespace {

constexpr int kLimit = 6;

// Checks the count, and that the solutions are real and distinct.
template <class Count>
void expectSolutions(const Marks& allowed, std::size_t expected, Count count) {
  std::vector<Grid> solutions(kLimit);
  solutions.resize(count(solutions));
  EXPECT_EQ(solutions.size(), expected);
  EXPECT_EQ(std::set(solutions.begin(), solutions.end()).size(), solutions.size());
  for (const Grid& solution : solutions) EXPECT_TRUE(reference::isSolutionOf(solution, allowed));
}

// Tallies how often the reference solver found no solution, one, and several, so that a test can
// show that it covered each case.
struct Comparison {
  std::array<int, 3> outcome_counts{};

  void compareCounts(const Marks& allowed, const Grid* grid = nullptr) {
    const auto expected = reference::findSolutions(allowed, kLimit);
    if (!expected) return;
    ++outcome_counts[std::min<std::size_t>(expected->size(), 2)];
    expectSolutions(allowed, expected->size(), [&](std::span<Grid> out) {
      return grid != nullptr ? countSolutions(*grid, kLimit, out)
                             : countSolutions(allowed, kLimit, out);
    });
    EXPECT_EQ(isSolvable(allowed), !expected->empty());
    // With this limit, every conflict goes to the CDCL solver.
    expectSolutions(allowed, expected->size(), [&](std::span<Grid> out) {
      count::SearchLimits limits{.max_consecutive_conflicts = 1};
      count::Search search(kLimit, out);
      count::packMarks(search.getStartState(), allowed);
      return search.countSolutions(limits);
    });
  }

  void compareCounts(const Grid& grid) {
    SCOPED_TRACE(reference::formatGrid(grid));
    compareCounts(reference::toMarks(grid), &grid);
  }
};

// Marks that keep the digits of `kept`, and each other digit with the given chance in 100.
Marks createRandomMarks(reference::RandomSource& random, const Grid& kept, int chance) {
  Marks marks{};
  for (const Cell cell : kAllCells) {
    for (const Digit digit : kAllDigits) {
      if (kept[cell] == toGridValue(digit) || random.nextInt(100) < chance) marks[cell].add(digit);
    }
  }
  return marks;
}

TEST(Counter, MatchesTheReferenceSolverOnAlteredPuzzles) {
  reference::RandomSource random(1);
  Comparison comparison;
  for (int puzzle = 0; puzzle < 30; ++puzzle) {
    const Grid original = random.createPuzzle();
    for (int variant = 0; variant < 100; ++variant) {
      Grid grid = original;
      for (int edits = random.nextInt(5); edits > 0; --edits) {
        grid[random.nextCell()] = random.nextInt(4) == 0 ? toGridValue(random.nextDigit()) : 0;
      }
      comparison.compareCounts(grid);
    }
  }
  for (const int count : comparison.outcome_counts) EXPECT_GT(count, 400);
}

TEST(Counter, MatchesTheReferenceSolverOnSparseGrids) {
  reference::RandomSource random(2);
  Comparison comparison;
  comparison.compareCounts(Grid{});
  for (int grid = 0; grid < 1000; ++grid)
    comparison.compareCounts(random.createSparseGrid(8 + grid % 18));
  EXPECT_GT(comparison.outcome_counts[0], 20);
  EXPECT_GT(comparison.outcome_counts[2], 700);
}

TEST(Counter, MatchesTheReferenceSolverOnMarks) {
  reference::RandomSource random(3);
  Comparison comparison;
  for (int board = 0; board < 400; ++board) {
    Marks marks = createRandomMarks(random, random.createSolvedGrid(), 25 + random.nextInt(25));
    for (int removals = random.nextInt(5); removals > 0; --removals)
      marks[random.nextCell()].remove(random.nextDigit());
    comparison.compareCounts(marks);
  }
  for (const int count : comparison.outcome_counts) EXPECT_GT(count, 20);
}

TEST(Counter, FindsOneSolutionInEverySharedPuzzle) {
  for (const char* set : {"easy", "expert", "17-clue", "top1465", "top10000", "se11"}) {
    const auto puzzles = testing::loadSharedPuzzles(set);
    if (puzzles.empty()) GTEST_SKIP() << testing::kNoSharedData;
    for (const auto& text : puzzles)
      EXPECT_EQ(countSolutions(reference::parseGrid(text), 2), 1) << text;
  }
}

TEST(Counter, StopsAtTheLimitAndWritesOnlyWhatFits) {
  std::array<Grid, 3> solutions{};
  EXPECT_EQ(countSolutions(Grid{}, 10000, std::span(solutions).first(2)), 10000);
  EXPECT_NE(solutions[1], Grid{});
  EXPECT_EQ(solutions[2], Grid{});
}

TEST(Counter, FindsNoSolutionWhenAnyTwoPeersClash) {
  for (const Cell cell : kAllCells) {
    for (const Cell peer : getPeers(cell)) {
      Grid grid{};
      grid[cell] = grid[peer] = 1 + cell % kGridSize;
      EXPECT_EQ(countSolutions(grid, 2), 0);
    }
  }
}

TEST(Counter, FindsNoSolutionWhenACellAllowsNothing) {
  for (const Cell cell : kAllCells) {
    Marks marks = getAllowedDigits(Grid{});
    marks[cell] = {};
    EXPECT_EQ(countSolutions(marks, 2), 0);
    EXPECT_EQ(findSolutionDigits(marks), Marks{});
  }
}

TEST(Counter, RefutesASparseGridThatFailsLate) {
  const Grid grid = reference::parseGrid(
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  EXPECT_EQ(countSolutions(grid, 2), 0);
}

// Propagation cannot detect this contradiction, and a search without learning would not end.
TEST(Counter, RefutesFiveCellsThatShareFourDigitsOnAnOpenGrid) {
  for (const House house : kAllHouses) {
    Marks marks = getAllowedDigits(Grid{});
    for (const int index : {0, 2, 4, 6, 8})
      marks[getHouseCell(house, index)] = DigitSet::fromBits(0170);
    EXPECT_EQ(countSolutions(marks, 2), 0);
    EXPECT_FALSE(isSolvable(marks));
  }
}

TEST(FindSolutionDigits, MatchesTheReferenceSolver) {
  reference::RandomSource random(4);
  for (int board = 0; board < 12; ++board) {
    Grid grid = random.createPuzzle();
    for (int removed = 0; removed < 2 * board; ++removed) grid[random.nextCell()] = 0;
    const Marks allowed = reference::toMarks(grid);
    const Marks found = findSolutionDigits(allowed);
    for (const Cell cell : kAllCells) {
      for (const Digit digit : kAllDigits) {
        Marks assumed = allowed;
        assumed[cell] &= DigitSet::of(digit);
        EXPECT_EQ(found[cell].contains(digit),
                  !reference::findSolutions(assumed, 1).value().empty());
      }
    }
  }
}

TEST(FindSolutionDigits, DetectsAQuadOnAnOpenGrid) {
  const DigitSet quad = DigitSet::fromBits(0170);
  Marks marks = getAllowedDigits(Grid{});
  for (const int column : {0, 1, 4, 8}) marks[getCell(8, column)] = quad;
  Marks expected = marks;
  for (const int column : {2, 3, 5, 6, 7}) expected[getCell(8, column)] -= quad;
  EXPECT_EQ(findSolutionDigits(marks), expected);
}

TEST(ProbePuzzle, OrdersPuzzlesByDifficulty) {
  const auto probe = [](const char* text) {
    return count::probePuzzle(reference::parseGrid(text));
  };
  const count::ProbingResult singles =
      probe("..27.9.8.91..62..3......6.2.97..123..3..4..1..463..75.4.9......6..27..48.2.5.41..");
  const count::ProbingResult chains =
      probe(".....4.37.........93..6.5..7586..4...4..3..1...9..2876..3.1..69.........29.7.....");
  const count::ProbingResult nets =
      probe(".6.......5.1..6..3...5.8.2...57...9.7....3....9.2....863....1..9.......4..2....5.");
  EXPECT_EQ(singles.effort, 0);
  EXPECT_GT(chains.effort, 0);
  EXPECT_GT(nets.effort, chains.effort);
  EXPECT_TRUE(singles.is_solved);
  EXPECT_TRUE(chains.is_solved);
  EXPECT_FALSE(nets.is_solved);
}

TEST(CdclSolver, MatchesTheDepthFirstSearch) {
  reference::RandomSource random(5);
  std::array<int, 2> outcome_counts{};
  for (int board = 0; board < 200; ++board) {
    const Marks marks = createRandomMarks(random, {}, 45 + random.nextInt(20));
    Grid solution{};
    int budget = 1000000;
    const bool solved =
        count::solveWithCdcl(marks, budget, solution) == count::SolveStatus::kSolution;
    ++outcome_counts[solved ? 1 : 0];
    EXPECT_EQ(solved, countSolutions(marks, 1) == 1);
    EXPECT_EQ(solved, reference::isSolutionOf(solution, marks));
  }
  for (const int count : outcome_counts) EXPECT_GT(count, 20);
}

// In any solution, the four corner squares of four cells hold the same digits as the ring round
// the centre box. These marks require eight low digits in the corners and nine in the ring: there
// is no solution, but only counting shows it.
Marks createUnbalancedRingMarks() {
  const DigitSet low = DigitSet::fromBits(037);
  Marks marks = getAllowedDigits(Grid{});
  int corners = 0;
  int ring = 0;
  for (const Cell cell : kAllCells) {
    const int down = std::abs(cell / kGridSize - 4);
    const int across = std::abs(cell % kGridSize - 4);
    const auto fill = [&](bool is_low) { marks[cell] = is_low ? low : DigitSet::all() - low; };
    if (std::min(down, across) > 2) fill(std::popcount(unsigned(corners++)) % 2 == 0);
    if (std::max(down, across) == 2) fill(ring++ % 2 == 0 || ring == 8);
  }
  return marks;
}

TEST(Counter, TreatsMarksAsPossibleWhenTheBudgetRunsOut) {
  Marks marks = createUnbalancedRingMarks();
  EXPECT_TRUE(isSolvable(marks));
  EXPECT_EQ(findSolutionDigits(marks), marks);

  // A spent budget still leaves easy queries exact.
  ConflictBudget budget;
  EXPECT_TRUE(isSolvable(marks, budget));
  EXPECT_EQ(budget.conflict_count, 0);
  marks[3] = marks[4] = DigitSet::fromBits(1);
  EXPECT_FALSE(isSolvable(marks, budget));
  EXPECT_EQ(findSolutionDigits(marks, budget), Marks{});
}

TEST(ValidatePosition, ReportsClashingMarksWhenTheBudgetRunsOut) {
  for (const int clash_size : {2, 6}) {
    Position position{.marks = createUnbalancedRingMarks()};
    const CellSet clashing_cells =
        getHouseCells(getBox(Cell(76))) - getHouseCells(getRow(Cell(54)));
    CellSet marked_cells;
    for (const Cell cell : clashing_cells) {
      if (marked_cells.size() == clash_size) break;
      marked_cells.add(cell);
      position.marks[cell] = DigitSet::fromBits(1);
    }
    const std::vector<Mistake> mistakes = validatePosition(position).mistakes;
    EXPECT_EQ(std::ssize(mistakes), clash_size - 1);
    for (const Mistake& mistake : mistakes) {
      EXPECT_TRUE(marked_cells.contains(mistake.candidate.cell));
      EXPECT_TRUE(DigitSet::all().without(Digit(0)).contains(mistake.candidate.digit));
    }
  }
}

}  // namespace
}  // namespace unstuck
