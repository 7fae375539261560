#include "hints/path.hpp"

#include <span>
#include <utility>

#include "hints/path_budget.hpp"
#include "hints/step_reuse.hpp"

namespace unstuck {
namespace {

// The candidates that the goal still has to decide.
CandidateSet getUndecidedCandidates(const Board& board, const StepResult& goal) {
  return goal.getDecidedCandidates() & board.getCandidates();
}

bool appendSingle(const StepFinder& finder, const Board& board, const CandidateSet& targets,
                  std::vector<Step>& steps) {
  return finder.appendFirstStep(board, getSinglesOrder(), Explain::kYes, steps, &targets);
}

// Appends another step of the same kind with the same effect, of any length. A nested net is too
// slow to repeat.
bool appendReplacementStep(const StepFinder& finder, const Board& board, const Step& step,
                           std::vector<Step>& steps) {
  const CandidateSet targets = getUndecidedCandidates(board, step.result);
  if (getCatalogEntry(step.technique).family == Family::kSingles)
    return appendSingle(finder, board, targets, steps);
  if (step.technique == kNestedNet) return false;
  Analysis analysis = finder.createAnalysis(board);
  std::vector<Step> found;
  finder.appendSteps(analysis, step.technique, CollectionMode::kPerCandidate, Explain::kYes, found,
                     &targets);
  // Part of the effect may be all that later steps need.
  Step* best = nullptr;
  int best_coverage = 0;
  for (Step& other : found) {
    const int covered = (targets & other.result.getDecidedCandidates()).size();
    if (covered <= best_coverage) continue;
    best = &other;
    best_coverage = covered;
  }
  if (best != nullptr) steps.push_back(std::move(*best));
  return best != nullptr;
}

// Takes the steps from `board`, with replacements where needed. Returns whether they reach the
// goal.
bool replaySteps(const StepFinder& finder, Board board, std::span<const Step> steps,
                 const GoalTest& is_goal, std::vector<Step>& replayed) {
  for (const Step& step : steps) {
    if (is_goal(board)) break;
    if (getUndecidedCandidates(board, step.result).empty()) continue;
    if (isStepValid(board, step)) {
      replayed.push_back(step);
    } else if (!appendReplacementStep(finder, board, step, replayed)) {
      return false;
    }
    replayed.back().result.applyTo(board);
  }
  return is_goal(board);
}

// Removes each redundant step, last first.
void pruneSteps(const StepFinder& finder, std::vector<Step>& steps, const GoalTest& is_goal) {
  for (std::size_t size = 0; size != steps.size();) {
    size = steps.size();
    for (std::size_t dropped = size; dropped-- > 0;) {
      Board before = finder.getInitialBoard();
      for (std::size_t index = 0; index < dropped; ++index) steps[index].result.applyTo(before);
      std::vector<Step> remaining;
      if (!replaySteps(finder, before, std::span(steps).subspan(dropped + 1), is_goal, remaining))
        continue;
      steps.resize(dropped);
      for (Step& step : remaining) steps.push_back(std::move(step));
    }
  }
}

}  // namespace

std::vector<Step> findPathToGoal(const StepFinder& finder, const GoalTest& is_goal) {
  std::vector<Step> steps;
  Board board = finder.getInitialBoard();
  for (PathBudget budget(finder); !is_goal(board); budget.recordStep(steps.back())) {
    if (budget.isExhausted() ||
        !finder.appendFirstStep(board, getHintOrder(), Explain::kYes, steps))
      return {};
    steps.back().result.applyTo(board);
  }
  pruneSteps(finder, steps, is_goal);
  return steps;
}

std::vector<Step> findPathToDigit(const Position& position, TechniqueSet techniques,
                                  std::optional<Cell> cell) {
  const StepFinder finder(position, techniques);
  Board board = finder.getInitialBoard();
  const CellSet targets = board.getOpenCells() & (cell ? CellSet::of(*cell) : CellSet::all());
  std::vector<Step> steps;
  for (PathBudget budget(finder); targets.any() && targets.isSubsetOf(board.getOpenCells());
       budget.recordStep(steps.back())) {
    if (!appendSingle(finder, board, board.getCandidatesIn(targets, DigitSet::all()), steps) &&
        (budget.isExhausted() ||
         !finder.appendFirstStep(board, getHintOrder(), Explain::kYes, steps))) {
      return {};
    }
    steps.back().result.applyTo(board);
  }
  pruneSteps(finder, steps,
             [&](const Board& reached) { return !targets.isSubsetOf(reached.getOpenCells()); });
  return steps;
}

std::vector<Step> findPathWithoutUniqueness(const Position& position, const StepResult& goal) {
  const StepFinder finder(position, TechniqueSet::all() - TechniqueSet::of(Family::kUniqueness));
  Board board = finder.getInitialBoard();
  std::vector<Step> steps;
  while (getUndecidedCandidates(board, goal).any()) {
    CandidateSet targets = getUndecidedCandidates(board, goal);
    for (const Candidate placed : goal.placements)
      targets |= board.getConflictingCandidates(placed);
    // Prefers a step that decides a target, unless it is a nested net: plain hints are easier.
    const bool found = appendSingle(finder, board, goal.placements, steps) ||
                       finder.appendFirstStep(board, getTechniquesBefore(kNestedNet), Explain::kYes,
                                              steps, &targets) ||
                       finder.appendFirstStep(board, getHintOrder(), Explain::kYes, steps);
    if (!found) return {};
    steps.back().result.applyTo(board);
  }
  // If the steps decided a candidate of the goal the other way, the goal is false.
  for (const Digit digit : kAllDigits) {
    const CellSet filled = board.getCellsWithDigit(digit);
    if (!goal.placements[digit].isSubsetOf(filled) || goal.eliminations[digit].intersects(filled))
      return {};
  }
  pruneSteps(finder, steps,
             [&](const Board& reached) { return getUndecidedCandidates(reached, goal).empty(); });
  return steps;
}

}  // namespace unstuck
