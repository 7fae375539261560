// The only interface from a position to the finders. It counts solutions first, and only then lets
// a technique run, so no caller can get a uniqueness step from a puzzle that has several.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "techniques/catalog.hpp"
#include "validation/validation.hpp"

namespace unstuck {

enum class Outcome : std::uint8_t {
  kStep,
  kSolved,
  kMistake,
  kNoSolution,
  kMultipleSolutions,
  kTechniquesExhausted,
  // A deduction exists, but no search found one within its budget.
  kSearchLimit,
};

class StepFinder {
 public:
  StepFinder(const Position& position, TechniqueSet techniques);
  // Deduces from givens without a solution, to derive a contradiction. Its steps are not hints.
  static StepFinder createForRefutation(const Grid& givens);

  const ValidationResult& getValidation() const { return validation_; }
  // Those of the chosen techniques that the validation permits.
  TechniqueSet getEnabledTechniques() const { return enabled_; }
  // Large only if the position has exactly one solution.
  SearchBudget getSearchBudget() const;
  const Board& getInitialBoard() const { return initial_board_; }

  // Each `board` below is the initial board, or follows from it by steps. With `targets`, a step
  // counts only if it decides one of them.
  Analysis createAnalysis(const Board& board) const;
  // Appends the steps of `technique`, if it is enabled and the validation permits it.
  void appendSteps(Analysis& analysis, Technique technique, CollectionMode mode, Explain explain,
                   std::vector<Step>& steps, const CandidateSet* targets = nullptr) const;
  // Appends the best step of the first technique in `order` that has one. Returns whether it did.
  bool appendFirstStep(const Board& board, std::span<const Technique> order, Explain explain,
                       std::vector<Step>& steps, const CandidateSet* targets = nullptr) const;
  // The same for the members of `techniques`, in hint order.
  bool appendFirstStep(const Board& board, TechniqueSet techniques, Explain explain,
                       std::vector<Step>& steps, const CandidateSet* targets = nullptr) const;
  // Why there is no step.
  Outcome getOutcome(const Board& board) const;

 private:
  bool isExhausted(const Board& board) const;

  ValidationResult validation_;
  Board initial_board_;
  TechniqueSet enabled_;
  bool is_restricted_;
  // If the position has several solutions, the candidates that are in one. No step can remove them.
  std::optional<CandidateSet> solution_candidates_;
  // In that case, the candidates that are in all solutions or in none: the only possible targets.
  CandidateSet decidable_candidates_;
};

}  // namespace unstuck
