// A measure of difficulty that takes microseconds, as the objective of a search for hard puzzles.
//
// A probe assumes a candidate and propagates for a few rounds. If that ends in a conflict, the
// candidate is eliminated. Probes of three rounds solve nearly every puzzle that chains solve.
#pragma once

#include "grid/position.hpp"

namespace unstuck::count {

struct ProbingResult {
  // Grows with the number of probes, and with the candidates that are left when they stall. It is 0
  // if propagation alone solves the puzzle.
  int effort = 0;
  bool is_solved = true;
};

// `puzzle` must have one solution.
ProbingResult probePuzzle(const Grid& puzzle);

}  // namespace unstuck::count
