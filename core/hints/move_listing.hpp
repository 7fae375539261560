// Lists the advanced steps among which the planner chooses. Explaining a step takes longer than
// finding it, so the list leaves out those that are unlikely to be on a short route.
#pragma once

#include <vector>

#include "hints/basic_propagation.hpp"
#include "hints/step_finder.hpp"

namespace unstuck {

// These place a digit, and a hint never postpones them.
inline constexpr TechniqueSet kImmediateTechniques =
    kSingleTechniques | TechniqueSet::fromIds({"bug-plus-1"});

// Searched only where nothing else applies. Nested nets are slow to find, and each frame of an
// overlay stands for a whole proof, so its cost would be underestimated.
inline constexpr TechniqueSet kLastResortTechniques =
    TechniqueSet::fromIds({"nested-forcing-net", "pattern-overlay"});

struct Move {
  explicit Move(Step explained_step);

  Step step;
  Rating rating;
  // The effort of reading the step.
  int cost;
};

// The cheapest move for each distinct result, among those rated at most `limit`. It is empty only
// if there is no such step. The basic techniques have stalled on `state`.
std::vector<Move> listMoves(const StepFinder& finder, const BasicPropagator& propagator,
                            const Board& state, Rating limit);

}  // namespace unstuck
