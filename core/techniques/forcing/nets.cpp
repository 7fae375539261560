// Proof by contradiction: assume a candidate, propagate what follows, and reach a cell, a house or
// a clause with no option left.
#include "techniques/forcing/nets.hpp"

#include <algorithm>

#include "techniques/exotic/exocet.hpp"
#include "techniques/exotic/impossible_pattern.hpp"
#include "techniques/forcing/propagation.hpp"

namespace unstuck {
namespace {

// A longer linear proof is classified as a net.
constexpr int kMaxChainLength = 12;
constexpr int kMaxGroupedNetFrames = 60;

ProofSearch createPlainSearch(Analysis& analysis) { return ProofSearch(analysis); }

std::vector<Clause> findLemmaClauses(Analysis& analysis) {
  std::vector<Clause> clauses = findGuardianClauses(analysis);
  clauses.append_range(findExocetClauses(analysis));
  return clauses;
}

// The refutations that the three techniques of findGroupedNets share, by candidate index.
struct GroupedNetCache {
  CandidateSet searched;
  std::vector<Proof> proofs;
};
GroupedNetCache createGroupedNetCache(Analysis& /*analysis*/) {
  return {{}, std::vector<Proof>(kCellCount * kGridSize)};
}

Lemmas classifyLemmas(const Proof& proof) {
  Lemmas lemmas = Lemmas::kNone;
  for (const Inference& inference : proof) {
    if (inference.clause == nullptr) continue;
    if (inference.clause->condition) return Lemmas::kExocets;
    lemmas = Lemmas::kGuardians;
  }
  return lemmas;
}

}  // namespace

ProbeResults probeCandidates(Analysis& analysis) {
  const Board& board = analysis.getBoard();
  const OptionTable options(analysis);
  ProbeResults found;
  std::vector<int> ranked;
  Proof proof;
  constexpr int kRank = kCellCount * kGridSize;
  for (const Candidate candidate : board.getCandidates()) {
    proof.clear();
    if (Propagation(options, proof, candidate).propagateToConflict()) {
      proof.push_back({Inference::Kind::kRefute, candidate, true});
      minimizeProof(board, proof);
      found.refutations.push_back(proof);
    } else {
      ranked.push_back((kCellCount - getSize(proof)) * kRank + toIndex(candidate));
    }
  }
  std::make_heap(ranked.begin(), ranked.end());
  std::sort_heap(ranked.begin(), ranked.end());  // far less code than std::sort
  for (const int key : ranked) found.unrefuted.push_back(toCandidate(key % kRank));
  return found;
}

ProofSearch createLemmaSearch(Analysis& analysis) {
  return ProofSearch(analysis, analysis.memoize<findLemmaClauses>());
}

void submitNet(const Board& board, StepCollector& collector, const Proof& proof) {
  if (proof.empty()) return;
  collector.submitStep({Node::of(proof.front().candidate).getCandidates()}, getSize(proof),
                       [&](Step& step) { explainNet(step, board, proof); });
}

void findContradictions(Analysis& analysis, StepCollector& collector, ProofShape shape) {
  const Board& board = analysis.getBoard();
  for (const Proof& proof : analysis.memoize<probeCandidates>().refutations) {
    const int size = getSize(proof);
    const CandidateSet target = Node::of(proof.front().candidate).getCandidates();
    if (!collector.acceptsSize(size) || collector.filterTargets(target).empty()) continue;
    const bool is_chain = size <= kMaxChainLength && isLinearProof(board, proof);
    if (is_chain != (shape == ProofShape::kLinear)) continue;
    // A net is rated by its proof from singles, and explained by the shortest that is found.
    const Candidate assumed = proof.front().candidate;
    collector.submitStep({target}, size, [&](Step& step) {
      const Proof shorter =
          is_chain ? Proof{}
                   : analysis.memoize<createPlainSearch>().refuteCandidate(assumed, size - 1);
      explainNet(step, board, shorter.empty() ? proof : shorter);
    });
  }
}

void findGroupedNets(Analysis& analysis, StepCollector& collector, Lemmas lemmas) {
  const Board& board = analysis.getBoard();
  CandidateSet candidates = collector.filterTargets(board.getCandidates());
  if (lemmas == Lemmas::kNone) {
    for (const Proof& proof : analysis.memoize<probeCandidates>().refutations) {
      candidates.remove(proof.front().candidate);
    }
  }
  auto& [searched, proofs] = analysis.memoize<createGroupedNetCache>();
  for (const Candidate candidate : candidates) {
    Proof& proof = proofs[toIndex(candidate)];
    if (!searched.contains(candidate)) {
      proof =
          analysis.memoize<createLemmaSearch>().refuteCandidate(candidate, kMaxGroupedNetFrames);
    }
    if (classifyLemmas(proof) == lemmas) submitNet(board, collector, proof);
  }
  searched |= candidates;
}

}  // namespace unstuck
