#include "hints/planner.hpp"

#include <algorithm>
#include <utility>

#include "hints/path_budget.hpp"
#include "hints/step_reuse.hpp"

namespace unstuck {
namespace {

constexpr TechniqueSet kUnplannedTechniques = kBasicTechniques | kImmediateTechniques;

}  // namespace

const Step* Planner::findOnPuzzleRoute(StateGraph& graph, const Board& state) {
  const StepFinder& finder = graph.getFinder();
  // With several solutions, the steps that a finder permits depend on its own position.
  if (finder.getValidation().solutions != 1) return nullptr;
  const Grid givens = state.toPosition().givens;
  const TechniqueSet techniques = finder.getEnabledTechniques();
  if (!cached_route_ || cached_route_->givens != givens ||
      cached_route_->techniques != techniques) {
    cached_route_ = {givens, techniques, planRoute(graph, graph.propagate(Board({givens})))};
  }
  const auto& steps = cached_route_->steps;
  const auto planned = std::ranges::find(steps, state.getCandidates(), &PlannedStep::candidates);
  return planned == steps.end() ? nullptr : &planned->step;
}

// The target is the next digit if the basic techniques reach one, and otherwise the planned step.
// The hint is the first basic step on which the target depends, or else the target itself.
bool Planner::appendNextStep(StateGraph& graph, const Board& board, std::vector<Step>& steps) {
  const StepFinder& finder = graph.getFinder();
  std::vector<Step> path;
  Board state = board;
  bool has_target = false;
  while (!has_target && finder.appendFirstStep(state, kUnplannedTechniques, Explain::kYes, path)) {
    has_target = kImmediateTechniques.contains(path.back().technique);
    path.back().result.applyTo(state);
  }
  if (!has_target && state.getOpenCells().any()) {
    const Step* on_route = findOnPuzzleRoute(graph, state);
    std::optional<Step> planned = on_route != nullptr ? *on_route : planFirstStep(graph, state);
    has_target = planned.has_value();
    if (planned) path.push_back(std::move(*planned));
  }
  if (path.empty()) return false;
  Step step = has_target ? findFirstPrerequisite(finder, board, path) : std::move(path.front());
  step.progress = measureProgress(board, step.result);
  steps.push_back(std::move(step));
  return true;
}

Hint Planner::findNextStep(const Position& position, TechniqueSet techniques) {
  const StepFinder finder(position, techniques);
  StateGraph graph(finder);
  std::vector<Step> steps;
  if (appendNextStep(graph, finder.getInitialBoard(), steps)) {
    return {Outcome::kStep, finder.getValidation(), std::move(steps.front())};
  }
  return {finder.getOutcome(finder.getInitialBoard()), finder.getValidation()};
}

SolvePath Planner::solve(const Position& position, TechniqueSet techniques) {
  const StepFinder finder(position, techniques);
  StateGraph graph(finder);
  Board board = finder.getInitialBoard();
  std::vector<Step> steps;
  for (PathBudget budget(finder); !budget.isExhausted() && appendNextStep(graph, board, steps);) {
    steps.back().result.applyTo(board);
    budget.recordStep(steps.back());
  }
  return {std::move(steps), {finder.getOutcome(board), finder.getValidation()}};
}

}  // namespace unstuck
