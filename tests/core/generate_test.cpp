#include "generator/generator.hpp"

#include <gtest/gtest.h>

#include <set>

#include "generator/random_puzzles.hpp"
#include "support/reference_solver.hpp"

namespace unstuck {
namespace {

// tests/package/puzzles.test.js expects the same of the WebAssembly build.
TEST(Generate, GivesTheSamePuzzleOnEveryPlatform) {
  constexpr std::uint64_t kHashOfOne = 0xAF63AC4C86019AFC;
  EXPECT_EQ(reference::formatGrid(
                generatePuzzle(kHashOfOne, Level::kEasy, Symmetry::kRotational).value()),
            "..27.9.8.91..62..3......6.2.97..123..3..4..1..463..75.4.9......6..27..48.2.5.41..");
}

TEST(Generate, ReturnsAUniquePuzzleOfTheRequestedLevel) {
  for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard, Level::kExpert,
                            Level::kEvil, Level::kExtreme}) {
    for (int seed = 0; seed < 4; ++seed) {
      const Grid puzzle = generatePuzzle(seed, level, Symmetry::kNone).value();
      EXPECT_EQ(reference::findSolutions(reference::toMarks(puzzle), 2).value().size(), 1U);
      EXPECT_EQ(solvePosition({.givens = puzzle}).getDifficulty().level, level);
    }
  }
}

TEST(Generate, ReturnsNothingWhenItsAttemptsAreExhausted) {
  EXPECT_FALSE(generatePuzzle(1, Level::kExtreme, Symmetry::kQuarterTurn, 3).has_value());
}

TEST(RemoveGivens, StartsFromValidAndDistinctSolutions) {
  Random random(1);
  std::set<Grid> seen;
  for (int round = 0; round < 200; ++round) {
    const Grid solution = generateSolution(random);
    EXPECT_TRUE(reference::isSolutionOf(solution, reference::toMarks({})));
    EXPECT_TRUE(seen.insert(solution).second);
  }
}

TEST(RemoveGivens, KeepsTheSymmetryAndOneSolutionInNeighbours) {
  Random random(2);
  Grid puzzle = removeGivens(generateSolution(random), Symmetry::kQuarterTurn, 0, random);
  std::set<Grid> seen;
  for (int move = 0; move < 100; ++move) {
    puzzle = generateNeighbor(puzzle, Symmetry::kQuarterTurn, random);
    seen.insert(puzzle);
    EXPECT_EQ(reference::findSolutions(reference::toMarks(puzzle), 2).value().size(), 1U);
    for (const Cell cell : kAllCells) {
      EXPECT_EQ(puzzle[cell] == 0, puzzle[getCell(cell % kGridSize, 8 - cell / kGridSize)] == 0);
    }
  }
  EXPECT_GT(seen.size(), 25U);
}

}  // namespace
}  // namespace unstuck
