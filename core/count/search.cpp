#include "count/search.hpp"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "count/branching.hpp"
#include "count/cdcl_solver.hpp"

namespace unstuck::count {
namespace {

// A search that reaches this depth without a conflict probably has many solutions. Its decisions
// imply little, so each gets only one round of propagation.
constexpr int kUnderconstrainedDepth = 4;
// After this many consecutive conflicts, each node is checked with exceedsCapacity. That rarely
// prunes, but without it one sparse grid in 10,000 thrashes.
constexpr int kCapacityCheckConflictCount = 16;

// The cells of a pending node do not reflect its last decision until it is propagated.
Marks mergeAllowedDigits(std::span<const Node> nodes) {
  PackedGrid merged{};
  for (const Node& node : nodes) {
    const PackedGrid masked = maskCells(node.cells, node.open);
    EACH_CELL (r, c) merged[r][c] |= masked[r][c];
  }
  Marks allowed;
  unpackGrid(merged, [&](Cell cell, DigitSet digits) { allowed[cell] = digits; });
  return allowed;
}

SolveStatus solveNodes(std::span<const Node> nodes, SearchLimits& limits, Grid& solution) {
  int unlimited_count = std::numeric_limits<int>::max();
  int& conflict_count = limits.budget != nullptr ? limits.budget->conflict_count : unlimited_count;
  const SolveStatus status = solveWithCdcl(mergeAllowedDigits(nodes), conflict_count, solution);
  if (status == SolveStatus::kUndecided) limits.is_exhausted = true;
  return status;
}

void readSolution(const Node& solved, Grid& solution) {
  unpackGrid(solved.cells,
             [&](Cell cell, DigitSet only) { solution[cell] = toGridValue(only.front()); });
}

}  // namespace

int Search::countSolutions(SearchLimits& limits) {
  assert(limit_ >= 1);
  initializeTriads(stack_[0]);
  bool has_work = true;
  while (has_work)
    has_work =
        searchUntilStalled(limits.max_consecutive_conflicts) && popUnsatisfiableNodes(limits);
  return solution_count_;
}

// Continues the search. Returns false when it is complete, and true after
// `max_consecutive_conflicts` conflicts without a solution.
bool Search::searchUntilStalled(int max_consecutive_conflicts) {
  Node* node = &stack_[top_];
  std::uint32_t conflict_chute = kChuteCount;
  for (int conflict_count = 0; conflict_count < max_consecutive_conflicts;) {
    const bool has_conflict = conflict_chute != kChuteCount;
    // Most puzzles need no branch, and Rules::kBasic is faster on those.
    const Rules rules = has_conflict || node != stack_.data() ? Rules::kExtended : Rules::kBasic;
    const bool is_underconstrained = !has_conflict && node >= &stack_[kUnderconstrainedDepth];
    const State state =
        propagateConstraints(*node, rules, is_underconstrained ? 1 : kUnlimitedRounds);
    if (state == State::kOpen &&
        (conflict_count < kCapacityCheckConflictCount || !exceedsCapacity(node->open))) {
      branchNode(node[0], node[1], conflict_chute);
      ++node;
      continue;
    }
    ++conflict_count;
    if (state == State::kSolved) {
      conflict_count = 0;
      if (static_cast<std::size_t>(solution_count_) < solutions_.size())
        readSolution(*node, solutions_[solution_count_]);
      if (++solution_count_ >= limit_) return false;
    }
    if (node == stack_.data()) return false;
    if (state != State::kSolved) conflict_chute = node->chute;
    --node;
  }
  top_ = static_cast<int>(node - stack_.data());
  return true;
}

// Pops nodes until the top one is known to have a solution. Returns whether the search goes on.
bool Search::popUnsatisfiableNodes(SearchLimits& limits) {
  const std::span<const Node> nodes(stack_.data(), top_ + 1);
  Grid solution{};
  if (solution_count_ == 0) {
    // Often there is no solution at all, and then one proof covers every node.
    if (solveNodes(nodes, limits, solution) != SolveStatus::kSolution) {
      return false;
    }
    if (limit_ == 1) {
      if (!solutions_.empty()) solutions_[0] = solution;
      solution_count_ = 1;
      return false;
    }
  }
  for (; top_ >= 0; --top_) {
    const SolveStatus status = solveNodes(nodes.subspan(top_, 1), limits, solution);
    if (status != SolveStatus::kNoSolution) return status == SolveStatus::kSolution;
  }
  return false;
}

}  // namespace unstuck::count
