#include "hints/state_graph.hpp"

#include <algorithm>
#include <utility>

#include "hints/path_budget.hpp"

namespace unstuck {

int getCost(const Route& route) {
  int cost = 0;
  for (const Move* move : route) cost += move->cost;
  return cost;
}

StateGraph::StateGraph(const StepFinder& finder)
    : finder_(&finder), propagator_(finder.getEnabledTechniques()) {}

Board StateGraph::propagate(Board board) const {
  propagator_.propagate(board);
  return board;
}

Board StateGraph::applyResult(const Board& state, const StepResult& result) const {
  return propagator_.applyResult(state,
                                 {result.eliminations, result.placements & state.getCandidates()});
}

std::vector<Board> StateGraph::listStates(const Board& state, const Route& route) const {
  std::vector<Board> states{state};
  for (const Move* move : route) states.push_back(applyResult(states.back(), move->step.result));
  return states;
}

// All states are of one puzzle, so the candidates identify a state. A search visits a few hundred.
StateGraph::Entry& StateGraph::getEntry(const Board& state) {
  for (const auto& entry : entries_) {
    if (entry->candidates == state.getCandidates()) return *entry;
  }
  return *entries_.emplace_back(std::make_unique<Entry>(state.getCandidates()));
}

const Route& StateGraph::getMoves(const Board& state, Rating limit) {
  Entry& entry = getEntry(state);
  if (std::exchange(entry.moves_limit, limit) == limit) return entry.moves;
  entry.moves.clear();
  for (Move& move : listMoves(*finder_, propagator_, state, limit)) {
    entry.moves.push_back(addMove(std::move(move.step)));
  }
  return entry.moves;
}

const Move* StateGraph::getEasiestMove(const Board& state) {
  Entry& entry = getEntry(state);
  std::vector<Step> steps;
  if (!std::exchange(entry.has_searched_easiest, true) &&
      finder_->appendFirstStep(state, TechniqueSet::all() - kBasicTechniques, Explain::kYes,
                               steps)) {
    entry.easiest_move = addMove(std::move(steps.front()));
  }
  return entry.easiest_move;
}

Route StateGraph::findEasiestRoute(Board state) {
  Route route;
  for (PathBudget budget(*finder_); !budget.isExhausted();) {
    const Move* move = getEasiestMove(state);
    if (move == nullptr) break;
    budget.recordStep(move->step);
    route.push_back(move);
    state = applyResult(state, move->step.result);
  }
  return route;
}

Rating StateGraph::findEasiestRating(const Board& state, Rating bound) {
  Rating rating = 0;
  PathBudget budget(*finder_);
  for (Board board = state; rating < bound && !budget.isExhausted();) {
    const Move* move = getEasiestMove(board);
    if (move == nullptr) break;
    budget.recordStep(move->step);
    rating = rateMove(board, move->step, rating);
    board = applyResult(board, move->step.result);
  }
  return rating;
}

Rating StateGraph::rateMove(const Board& state, const Step& step, Rating minimum) const {
  Rating rating = std::max(minimum, getRating(step));
  Board board = state;
  step.result.applyTo(board);
  std::vector<Step> steps;
  while (rating < kMaxBasicRating &&
         finder_->appendFirstStep(board, kBasicTechniques, Explain::kNo, steps)) {
    rating = std::max(rating, getRating(steps.back()));
    steps.back().result.applyTo(board);
  }
  return rating;
}

}  // namespace unstuck
