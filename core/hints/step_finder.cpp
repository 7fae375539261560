#include "hints/step_finder.hpp"

#include <array>

#include "count/counter.hpp"

namespace unstuck {

StepFinder::StepFinder(const Position& position, TechniqueSet techniques)
    : validation_(validatePosition(position)), initial_board_(position) {
  const TechniqueSet uniqueness = TechniqueSet::of(Family::kUniqueness);
  is_restricted_ = (techniques | uniqueness) != TechniqueSet::all();
  if (!validation_.isSound()) return;
  enabled_ = validation_.solutions == 1 ? techniques : techniques - uniqueness;
  if (validation_.solutions == 1) return;
  const Marks digits = findSolutionDigits(initial_board_.getAllowedDigits());
  CandidateSet possible;
  for (const Cell cell : initial_board_.getOpenCells())
    possible.add(CellSet::of(cell), digits[cell]);
  if (possible.size() == initial_board_.getOpenCells().size()) return;
  solution_candidates_ = possible;
  decidable_candidates_ = initial_board_.getCandidates() - possible;
  for (const Cell cell : initial_board_.getOpenCells()) {
    if (!digits[cell].hasMultiple()) decidable_candidates_.add(CellSet::of(cell), digits[cell]);
  }
}

StepFinder StepFinder::createForRefutation(const Grid& givens) {
  StepFinder finder({givens}, {});
  if (finder.validation_.solutions == 0) {
    finder.enabled_ = TechniqueSet::all() - TechniqueSet::of(Family::kUniqueness);
  }
  return finder;
}

bool StepFinder::isExhausted(const Board& board) const {
  if (board.getOpenCells().empty()) return true;
  return solution_candidates_ && board.getCandidates().isSubsetOf(*solution_candidates_) &&
         board.getCellsWithAtMost(1).empty();
}

SearchBudget StepFinder::getSearchBudget() const {
  const bool is_unique = validation_.solutions > 0 && !solution_candidates_;
  return is_unique ? SearchBudget::kLarge : SearchBudget::kSmall;
}

Analysis StepFinder::createAnalysis(const Board& board) const {
  return Analysis(board, getSearchBudget());
}

void StepFinder::appendSteps(Analysis& analysis, Technique technique, CollectionMode mode,
                             Explain explain, std::vector<Step>& steps,
                             const CandidateSet* targets) const {
  if (!enabled_.contains(technique) || isExhausted(analysis.getBoard())) return;
  std::optional<CandidateSet> decidable_targets;
  if (solution_candidates_) {
    decidable_targets =
        targets != nullptr ? *targets & decidable_candidates_ : decidable_candidates_;
    targets = &*decidable_targets;
  }
  StepCollector collector(analysis.getBoard(), technique, mode, explain, targets);
  getCatalogEntry(technique).find(analysis, collector);
  collector.moveTo(steps);
}

bool StepFinder::appendFirstStep(const Board& board, std::span<const Technique> order,
                                 Explain explain, std::vector<Step>& steps,
                                 const CandidateSet* targets) const {
  Analysis analysis = createAnalysis(board);
  const std::size_t initial_size = steps.size();
  for (const Technique technique : order) {
    appendSteps(analysis, technique, CollectionMode::kBest, explain, steps, targets);
    if (steps.size() > initial_size) return true;
  }
  return false;
}

bool StepFinder::appendFirstStep(const Board& board, TechniqueSet techniques, Explain explain,
                                 std::vector<Step>& steps, const CandidateSet* targets) const {
  std::array<Technique, kTechniqueCount> order{};
  std::size_t count = 0;
  for (const Technique technique : getHintOrder()) {
    if (techniques.contains(technique)) order[count++] = technique;
  }
  return appendFirstStep(board, std::span(order).first(count), explain, steps, targets);
}

Outcome StepFinder::getOutcome(const Board& board) const {
  if (validation_.solutions == 0) return Outcome::kNoSolution;
  if (!validation_.mistakes.empty()) return Outcome::kMistake;
  if (board.getOpenCells().empty()) return Outcome::kSolved;
  if (isExhausted(board)) return Outcome::kMultipleSolutions;
  return is_restricted_ ? Outcome::kTechniquesExhausted : Outcome::kSearchLimit;
}

}  // namespace unstuck
