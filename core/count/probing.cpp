#include "count/probing.hpp"

#include <bit>
#include <cstdint>

#include "count/counter.hpp"
#include "count/propagation.hpp"

namespace unstuck::count {
namespace {

constexpr int kMinRoundCount = 2;
constexpr int kMaxRoundCount = 3;

// The terms of ProbingResult::effort.
constexpr int kInitialCandidateEffort = 10;
constexpr int kStalledCandidateEffort = 5;
constexpr int kProbeEffort = 3;

// Propagates after a change to the cells. Returns whether that solves the node.
bool solveByPropagation(Node& node) {
  initializeTriads(node);
  return propagateConstraints(node, Rules::kExtended, kUnlimitedRounds) != State::kOpen;
}

int countSurplusCandidates(const PackedGrid& cells) {
  int candidate_count = 0;
  unpackGrid(cells, [&](Cell /*cell*/, DigitSet digits) { candidate_count += digits.size(); });
  return candidate_count - kCellCount;
}

// `candidate` has one bit, in the boxes' cell at row `r` and column `c`.
bool isRefuted(const Node& node, int r, int c, Boxes candidate, int max_round_count) {
  Node probe;
  copyNode(node, probe);
  EACH_OF_3 (i) {
    probe.open[kHorizontal][i] &= ~candidate;
    probe.open[kVertical][i] &= ~candidate;
  }
  probe.open[kHorizontal][r] |= candidate;
  probe.open[kVertical][c] |= candidate;
  return propagateConstraints(probe, Rules::kExtended, max_round_count) == State::kConflict;
}

// Eliminates every candidate that a probe refutes, until none is. Returns whether that solves the
// node.
bool solveByProbing(Node& node, int max_round_count, int& effort) {
  constexpr int kLaneCount = 3 * kGridSize;
  for (int index = 0, unchanged_count = 0; unchanged_count++ < kLaneCount; ++index) {
    const int band = index % 3;
    const int c = index / 3 % 3;
    const int r = index / kGridSize % 3;
    Boxes& cells = node.cells[r][c];
    std::uint32_t untried = (cells ^ FieldMath().keepIfSingle(cells))[band];
    for (; (untried &= cells[band]) != 0; untried &= untried - 1) {
      const Boxes candidate =
          Boxes(Boxes{0, 1, 2, 0} == std::uint32_t(band)) & (untried & -untried);
      effort += kProbeEffort;
      if (!isRefuted(node, r, c, candidate, max_round_count)) continue;
      cells &= ~candidate;
      if (solveByPropagation(node)) return true;
      unchanged_count = 0;
    }
  }
  return false;
}

}  // namespace

ProbingResult probePuzzle(const Grid& puzzle) {
  Node node;
  packMarks(node.cells, getAllowedDigits(puzzle));
  if (solveByPropagation(node)) return {};
  int effort = kInitialCandidateEffort * countSurplusCandidates(node.cells);
  for (int round_count = kMinRoundCount; round_count <= kMaxRoundCount; ++round_count) {
    if (solveByProbing(node, round_count, effort)) return {effort};
    effort += kStalledCandidateEffort * countSurplusCandidates(node.cells);
  }
  return {effort, false};
}

}  // namespace unstuck::count
