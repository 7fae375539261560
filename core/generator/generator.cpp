// Random puzzles reach the lower levels often enough. Fewer than one in 500 is extreme, so that
// level is reached by threshold accepting over neighboring puzzles.
// Its objective depends on the rounds of the counter's propagation, and so do the puzzles of seeds.
#include "generator/generator.hpp"

#include <array>
#include <span>
#include <vector>

#include "count/probing.hpp"
#include "generator/random_puzzles.hpp"
#include "hints/basic_propagation.hpp"
#include "hints/step_finder.hpp"

namespace unstuck {
namespace {

constexpr int kAttemptsPerRestart = 700;
// A neighbor is accepted if its probing effort is lower by at most a random threshold below this.
constexpr int kMaxThreshold = 350;

constexpr std::array kChainTechniques{getTechnique("aic"), getTechnique("cell-forcing-chain"),
                                      getTechnique("house-forcing-chain")};

// The rating reflects only the hardest step, but on a sparse grid even singles are slow to spot.
int getMinGivenCount(Level level) {
  if (level == Level::kEasy) return 36;
  return level == Level::kMedium ? 28 : 0;
}

// `solve` tries the lowest-rated technique first. If it finishes without the techniques above
// `level` it would never have come to them, so this agrees with the whole catalog.
std::optional<Level> rateUpTo(const Grid& puzzle, Level level) {
  const SolvePath path = solvePosition({.givens = puzzle}, getTechniquesUpTo(level), Explain::kNo);
  return path.getDifficulty().level;
}

// Whether the basic techniques and `chains` finish the puzzle. It takes a tenth of the time of a
// rating, because each round applies every step of the first technique that has one.
bool isSolvedByChains(const Grid& puzzle, std::span<const Technique> chains) {
  const BasicPropagator propagator(kBasicTechniques);
  const StepFinder finder({.givens = puzzle}, TechniqueSet::all());
  Board board = finder.getInitialBoard();
  propagator.propagate(board);
  while (board.getOpenCells().any()) {
    Analysis analysis = finder.createAnalysis(board);
    std::vector<Step> steps;
    for (const Technique technique : chains) {
      if (steps.empty())
        finder.appendSteps(analysis, technique, CollectionMode::kPerCandidate, Explain::kNo, steps);
    }
    if (steps.empty()) return false;
    StepResult result;
    for (const Step& step : steps) result.eliminations |= step.result.eliminations;
    board = propagator.applyResult(board, result);
  }
  return true;
}

// Most random puzzles are too easy for the higher levels, and are rejected without a rating.
bool hasLevel(const Grid& puzzle, Level level) {
  if (level >= Level::kExpert && count::probePuzzle(puzzle).effort == 0) return false;
  if (level == Level::kEvil && isSolvedByChains(puzzle, std::span(kChainTechniques).first(1)))
    return false;
  return rateUpTo(puzzle, level) == level;
}

// Nested nets finish what the lower levels do not, so they need not run.
bool isExtreme(const Grid& puzzle) {
  return !isSolvedByChains(puzzle, kChainTechniques) && !rateUpTo(puzzle, Level::kEvil);
}

std::optional<Grid> searchExtremePuzzle(Symmetry symmetry, int max_attempts, Random& random) {
  Grid puzzle{};
  int effort = 0;
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    const bool is_restart = attempt % kAttemptsPerRestart == 0;
    const Grid neighbor = is_restart ? removeGivens(generateSolution(random), symmetry, 0, random)
                                     : generateNeighbor(puzzle, symmetry, random);
    if (neighbor == puzzle) continue;
    const count::ProbingResult probing = count::probePuzzle(neighbor);
    if (!probing.is_solved && isExtreme(neighbor)) return neighbor;
    if (!is_restart && probing.effort < effort - random.nextInt(kMaxThreshold)) continue;
    puzzle = neighbor;
    effort = probing.effort;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Grid> generatePuzzle(std::uint64_t seed, Level level, Symmetry symmetry,
                                   int max_attempts) {
  Random random(seed);
  if (level == Level::kExtreme) return searchExtremePuzzle(symmetry, max_attempts, random);
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    const Grid puzzle =
        removeGivens(generateSolution(random), symmetry, getMinGivenCount(level), random);
    if (hasLevel(puzzle, level)) return puzzle;
  }
  return std::nullopt;
}

}  // namespace unstuck
