#include "hints/route_search.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>

#include "hints/solve.hpp"

namespace unstuck {
namespace {

// The budget of one improvement.
constexpr int kWorkPerMove = 16;
constexpr int kMaxImprovementWork = 192;

constexpr int kFixedPointScale = 1 << 12;

// The relative time to list `moves`, whether or not they are cached.
int estimateWork(const Route& moves, Rating limit) {
  if (!moves.empty() && kLastResortTechniques.contains(moves.front()->step.technique)) return 30;
  switch (getLevel(limit)) {
    case Level::kExtreme:
      return 6;
    case Level::kEvil:
      return 5;
    default:
      return 1;
  }
}

// How far `state` is from solved. Besides candidates, it counts the cells and houses that are no
// strong link, since links make later steps shorter.
int estimateDistance(const Board& state) {
  int distance = state.getCandidates().size() +
                 2 * (state.getOpenCells() - state.getCellsWithAtMost(2)).size();
  for (const Digit digit : state.getCandidates().getDigits()) {
    for (const House house : kAllHouses) {
      distance += state.getCandidateCells(digit, house).size() > 2 ? 1 : 0;
    }
  }
  return distance;
}

}  // namespace

// Plays the first pending move whose premises hold, until there is none.
void RouteSearch::playMoves(Board& state, Route& pending, Route& played) const {
  while (!isGoal(state)) {
    const auto next = std::ranges::find_if(
        pending, [&](const Move* move) { return move->step.premises.areSatisfiedBy(state); });
    if (next == pending.end()) return;
    const StepResult& result = (*next)->step.result;
    if (result.getDecidedCandidates().intersects(state.getCandidates())) {
      state = graph_->applyResult(state, result);
      played.push_back(*next);
    }
    pending.erase(next);
  }
}

Route RouteSearch::rankMoves(const Board& state, const Route& pending, Rating limit) {
  const Route& moves = graph_->getMoves(state, limit);
  work_ += estimateWork(moves, limit);
  const int distance = estimateDistance(state);
  Route ranking;
  std::vector<int> scores;
  Route remaining;
  Route played;
  for (const Move* move : moves) {
    Board next = graph_->applyResult(state, move->step.result);
    remaining = pending;
    played = {move};
    playMoves(next, remaining, played);
    const int score = isGoal(next)
                          ? std::numeric_limits<int>::max() - getCost(played)
                          : (distance - estimateDistance(next)) * kFixedPointScale / move->cost;
    const auto rank = std::ranges::count_if(scores, [&](int other) { return other >= score; });
    ranking.insert(ranking.begin() + rank, move);
    scores.push_back(score);
  }
  return ranking;
}

// Removes each move, last first, without which the others still reach the goal.
void RouteSearch::pruneRoute(const Board& state, Route& route) const {
  std::vector<Board> states = graph_->listStates(state, route);
  for (std::ptrdiff_t index = std::ssize(route) - 1; index >= 0; --index) {
    Route played(route.begin(), route.begin() + index);
    Route pending(route.begin() + index + 1, route.end());
    playMoves(states[index], pending, played);
    if (isGoal(states[index])) route = std::move(played);
  }
}

std::optional<Route> RouteSearch::completeRoute(const Board& state, Route moves, Rating limit,
                                                int max_additions) {
  Board board = state;
  Route route;
  for (playMoves(board, moves, route); !isGoal(board); playMoves(board, moves, route)) {
    const Route best = max_additions-- > 0 ? rankMoves(board, moves, limit) : Route{};
    if (best.empty()) return std::nullopt;
    board = graph_->applyResult(board, best.front()->step.result);
    route.push_back(best.front());
  }
  pruneRoute(state, route);
  return route;
}

Route RouteSearch::improveRoute(const Board& state, Route route, Rating limit) {
  const int max_work = work_ + std::min<int>(kWorkPerMove * route.size(), kMaxImprovementWork);
  for (const int gap_size : {2, 3, 1, 2, 4}) {
    for (int start = 0; start + gap_size <= std::ssize(route); ++start) {
      if (work_ >= max_work || isBudgetExhausted()) return route;
      Route kept = route;
      kept.erase(kept.begin() + start, kept.begin() + start + gap_size);
      const auto repaired = completeRoute(state, std::move(kept), limit, gap_size + 1);
      if (repaired && getCost(*repaired) <= getCost(route)) route = *repaired;
    }
  }
  return route;
}

}  // namespace unstuck
