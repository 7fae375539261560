// Nested nets: where propagation stalls, further candidates are refuted under the assumption.
#include <algorithm>
#include <span>

#include "techniques/forcing/nets.hpp"
#include "techniques/forcing/propagation.hpp"

namespace unstuck {
namespace {

// The search for short nets stops after this many candidates, once it has a net.
constexpr int kMaxComparedCandidates = 40;
// Its budgets, in inferences: to find a net, and to look for a shorter one.
struct InferenceBudget {
  int to_find;
  int to_compare;
};
constexpr InferenceBudget kLargeInferenceBudget{3'000'000, 100'000};
constexpr InferenceBudget kSmallInferenceBudget{100'000, 20'000};

// For the exhaustive search: the maximum nesting depth, and the assumptions allowed for one
// candidate and for all.
struct SearchLimits {
  int depth;
  int per_candidate;
  int total;
};
// Depth 1 solves every known puzzle, except a rare few that need depth 2.
constexpr std::array<SearchLimits, 3> kLargeLimits{{
    {1, 10'000, 600'000},
    {2, 100'000, 3'000'000},
    {2, 1'500'000, 9'000'000},
}};
constexpr std::array<SearchLimits, 1> kSmallLimits{{{1, 10'000, 100'000}}};
// A longer net is discarded, except by the exhaustive search with SearchBudget::kLarge.
constexpr int kMaxNetSize = 120;

class Refuter {
 public:
  Refuter(const std::vector<Candidate>& pool, int budget) : pool_(&pool), budget_(budget) {}

  int getAssumptionCount() const { return assumption_count_; }

  // Appends a refutation to `proof`, or leaves it unchanged. It nests up to `depth` levels, where
  // it assumes only candidates from the pool.
  bool refuteCandidate(const OptionTable& options, Candidate candidate, int depth, Proof& proof) {
    const std::size_t start = proof.size();
    ++assumption_count_;
    Propagation propagation(options, proof, candidate);
    if (propagation.propagateToConflict() ||
        (depth > 0 && refuteNested(propagation, depth, proof))) {
      proof.push_back({Inference::Kind::kRefute, candidate, start == 0});
      return true;
    }
    proof.resize(start);
    return false;
  }

 private:
  // Cycles through the pool until a whole pass refutes nothing, nesting deeper only when it must.
  bool refuteNested(Propagation& propagation, int depth, Proof& proof) {
    const std::size_t count = pool_->size();
    std::size_t next = 0;
    for (std::size_t failure_count = 0;
         failure_count < count * depth && assumption_count_ < budget_; ++failure_count) {
      const Candidate inner = (*pool_)[next];
      next = next + 1 == count ? 0 : next + 1;
      if (!propagation.getOptions().isUndecided(inner)) continue;
      if (!refuteCandidate(propagation.getOptions(), inner, static_cast<int>(failure_count / count),
                           proof))
        continue;
      propagation.eliminateCandidate(inner);
      if (propagation.propagateToConflict()) return true;
      failure_count = 0;
    }
    return false;
  }

  const std::vector<Candidate>* pool_;
  int budget_;
  int assumption_count_ = 0;
};

// Returns whether it found a net.
bool submitShortNets(Analysis& analysis, StepCollector& collector, const CandidateSet& targets) {
  ProofSearch& search = analysis.memoize<createLemmaSearch>();
  const InferenceBudget budget =
      analysis.getBudget() == SearchBudget::kLarge ? kLargeInferenceBudget : kSmallInferenceBudget;
  const int initial_count = search.getInferenceCount();
  int max_frames = kMaxNetSize;
  int count = 0;
  bool is_found = false;
  for (const Candidate candidate : analysis.memoize<probeCandidates>().unrefuted) {
    if (!targets.contains(candidate)) continue;
    if (++count > kMaxComparedCandidates && is_found) break;
    if (search.getInferenceCount() - initial_count >
        (is_found ? budget.to_compare : budget.to_find))
      break;
    while (!collector.acceptsSize(max_frames)) --max_frames;
    const Proof proof = search.refuteCandidate(candidate, max_frames, 1);
    if (std::ranges::count(proof, Inference::Kind::kRefute, &Inference::kind) < 2) continue;
    is_found = true;
    // A somewhat longer net is still listed, since it may open more of the puzzle.
    max_frames = std::min(max_frames, getSize(proof) * 4 / 3);
    submitNet(analysis.getBoard(), collector, proof);
  }
  return is_found;
}

// Submits the first net from singles alone, with any nested assumptions.
void submitExhaustiveNet(Analysis& analysis, StepCollector& collector,
                         const CandidateSet& targets) {
  const Board& board = analysis.getBoard();
  const OptionTable options(analysis);
  const ProbeResults& probed = analysis.memoize<probeCandidates>();
  std::vector<Candidate> pool = probed.unrefuted;
  for (const Proof& proof : probed.refutations) pool.push_back(proof.front().candidate);
  Proof proof;
  const bool has_large_budget = analysis.getBudget() == SearchBudget::kLarge;
  for (const SearchLimits& limits :
       has_large_budget ? std::span<const SearchLimits>(kLargeLimits) : kSmallLimits) {
    int budget = limits.total;
    for (const Candidate candidate : probed.unrefuted) {
      if (budget <= 0) break;
      if (!targets.contains(candidate)) continue;
      Refuter refuter(pool, limits.per_candidate);
      proof.clear();
      const bool is_refuted = refuter.refuteCandidate(options, candidate, limits.depth, proof);
      budget -= refuter.getAssumptionCount();
      if (!is_refuted) continue;
      minimizeProof(board, proof);
      if (!has_large_budget && getSize(proof) > kMaxNetSize) continue;
      submitNet(board, collector, proof);
      return;
    }
    if (!probed.refutations.empty()) return;
  }
}

}  // namespace

void findNestedNets(Analysis& analysis, StepCollector& collector) {
  const CandidateSet targets = collector.filterTargets(analysis.getBoard().getCandidates());
  if (!submitShortNets(analysis, collector, targets)) {
    submitExhaustiveNet(analysis, collector, targets);
  }
}

}  // namespace unstuck
