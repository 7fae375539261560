// The techniques up to kMedium stall on the same board in whatever order their steps are taken.
// Among harder steps the choice changes what is needed later, and finders break ties by cell index.
// So harder steps are found on the puzzle's canonical form, and mapped back.
#include "hints/solve.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "grid/canonical_form.hpp"
#include "hints/path_budget.hpp"

namespace unstuck {
namespace {

constexpr TechniqueSet kConfluentTechniques = getTechniquesUpTo(Level::kMedium);

class CanonicalStepFinder {
 public:
  CanonicalStepFinder(const Position& position, TechniqueSet techniques)
      : isomorphism_(findCanonicalForm(position.givens).isomorphism),
        finder_(isomorphism_.map(position), techniques) {}

  bool appendFirstStep(const Board& board, std::span<const Technique> order, Explain explain,
                       std::vector<Step>& steps) const {
    const Board canonical_board(isomorphism_.map(board.toPosition()));
    if (!finder_.appendFirstStep(canonical_board, order, explain, steps)) return false;
    steps.back() = steps.back().transform(isomorphism_.invert());
    return true;
  }

 private:
  Isomorphism isomorphism_;
  StepFinder finder_;
};

}  // namespace

Difficulty SolvePath::getDifficulty() const {
  Difficulty difficulty;
  for (const Step& step : steps) {
    difficulty.techniques.add(step.technique);
    if (getRating(step) <= difficulty.rating) continue;
    difficulty.rating = getRating(step);
    difficulty.hardest = step.technique;
  }
  if (end.outcome == Outcome::kSolved) difficulty.level = getLevel(difficulty.rating);
  return difficulty;
}

SolvePath solvePosition(const Position& position, TechniqueSet techniques, Explain explain) {
  const StepFinder finder(position, techniques);
  const bool has_harder_techniques =
      !(finder.getEnabledTechniques() - kConfluentTechniques).empty();
  const auto order = getRatingOrder();
  const std::size_t confluent_count = std::ranges::count_if(
      order, [](Technique technique) { return kConfluentTechniques.contains(technique); });
  std::optional<CanonicalStepFinder> canonical_finder;
  Board board = finder.getInitialBoard();
  std::vector<Step> steps;
  steps.reserve(kCellCount);
  for (PathBudget budget(finder); board.getOpenCells().any() && !budget.isExhausted();
       budget.recordStep(steps.back())) {
    if (!finder.appendFirstStep(board, order.first(confluent_count), explain, steps)) {
      if (!has_harder_techniques) break;
      if (!canonical_finder) canonical_finder.emplace(position, techniques);
      if (!canonical_finder->appendFirstStep(board, order.subspan(confluent_count), explain,
                                             steps)) {
        break;
      }
    }
    steps.back().result.applyTo(board);
  }
  return {std::move(steps), {finder.getOutcome(board), finder.getValidation()}};
}

}  // namespace unstuck
