// Random puzzles with one solution, of no particular difficulty.
#pragma once

#include "generator/random.hpp"
#include "grid/position.hpp"
#include "grid/symmetry.hpp"

namespace unstuck {

Grid generateSolution(Random& random);

// Removes givens from a puzzle with one solution, in random order, for as long as it keeps one
// solution and more than `min_given_count` givens.
Grid removeGivens(Grid puzzle, Symmetry symmetry, int min_given_count, Random& random);

// A puzzle with the same symmetry and one solution: `puzzle` with two givens changed, or with a few
// exchanged for others. It may equal `puzzle`.
Grid generateNeighbor(const Grid& puzzle, Symmetry symmetry, Random& random);

// The image of `position` under a uniformly random Isomorphism.
Position applyRandomIsomorphism(const Position& position, Random& random);

}  // namespace unstuck
