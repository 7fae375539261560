// Searches for a cheap route by large neighborhood search: remove a few consecutive moves, fill the
// gap greedily, prune the moves that are no longer needed, and keep the result if it costs no more.
//
// A move applies wherever its premises hold, so the moves after a gap need no new search.
#pragma once

#include <optional>

#include "hints/state_graph.hpp"

namespace unstuck {

class RouteSearch {
 public:
  // A route is complete when it leaves only candidates that are in `goal`.
  RouteSearch(StateGraph& graph, const CandidateSet& goal) : graph_(&graph), goal_(goal) {}

  bool isGoal(const Board& state) const { return state.getCandidates().isSubsetOf(goal_); }

  // A complete route from `state` without redundant moves. It uses `moves` where they apply, and
  // adds at most `max_additions` others, rated at most `limit`. Empty if that is not enough.
  std::optional<Route> completeRoute(const Board& state, Route moves, Rating limit,
                                     int max_additions = kCellCount * kGridSize);
  // A route from `state` that costs no more than `route`, which must be complete.
  Route improveRoute(const Board& state, Route route, Rating limit);
  // The moves at `state`: first those that reach the goal together with `pending`, the cheapest
  // first, and then those that make most progress for their cost.
  Route rankMoves(const Board& state, const Route& pending, Rating limit);

  // The node count of all searches so far, weighted by their time.
  int getWork() const { return work_; }
  // From then on, routes are still completed but no longer improved.
  bool isBudgetExhausted() const { return work_ >= kMaxWork; }

 private:
  static constexpr int kMaxWork = 2400;

  void playMoves(Board& state, Route& pending, Route& played) const;
  void pruneRoute(const Board& state, Route& route) const;

  StateGraph* graph_;
  CandidateSet goal_;
  int work_ = 0;
};

}  // namespace unstuck
