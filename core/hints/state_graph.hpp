// The graph that the planner searches. A state is a board on which the basic techniques have
// stalled, and a move is an advanced step followed by every basic step that it enables.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>
#include <vector>

#include "hints/basic_propagation.hpp"
#include "hints/move_listing.hpp"
#include "hints/step_finder.hpp"

namespace unstuck {

inline constexpr Rating kMaxBasicRating = [] {
  Rating rating = 0;
  for (std::size_t index = 0; index < kTechniqueCount; ++index) {
    if (kBasicTechniques.contains(Technique(index))) {
      rating = std::max<Rating>(rating, kCatalog[index].rating);
    }
  }
  return rating;
}();

// Moves in the order of play. The StateGraph owns them.
using Route = std::vector<const Move*>;

int getCost(const Route& route);

// Every result is a pure function of its arguments, so the caches never change a hint.
class StateGraph {
 public:
  explicit StateGraph(const StepFinder& finder);

  const StepFinder& getFinder() const { return *finder_; }
  // The state that the basic techniques reach from `board`.
  Board propagate(Board board) const;
  // The state after `result`, without any part of it that `state` has already decided.
  Board applyResult(const Board& state, const StepResult& result) const;
  // `state`, and the state after each move of `route`.
  std::vector<Board> listStates(const Board& state, const Route& route) const;

  // The result of listMoves.
  const Route& getMoves(const Board& state, Rating limit);
  const Move* addMove(Step step) { return &moves_.emplace_back(std::move(step)); }

  // The moves of the easiest hints, until the puzzle is solved or no step is left.
  Route findEasiestRoute(Board state);
  // The highest rating of the easiest hints from `state`. It stops as soon as that reaches `bound`.
  Rating findEasiestRating(const Board& state, Rating bound = kMaxRating);
  // The highest of `minimum` and the ratings of `step` and of the basic steps that follow it.
  Rating rateMove(const Board& state, const Step& step, Rating minimum) const;

  static constexpr Rating kMaxRating = 1000;

 private:
  struct Entry {
    CandidateSet candidates;
    bool has_searched_easiest = false;
    // Null if there is no step.
    const Move* easiest_move = nullptr;
    Rating moves_limit = -1;
    Route moves{};
  };

  Entry& getEntry(const Board& state);
  const Move* getEasiestMove(const Board& state);

  const StepFinder* finder_;
  BasicPropagator propagator_;
  std::deque<Move> moves_;
  std::vector<std::unique_ptr<Entry>> entries_;
};

}  // namespace unstuck
