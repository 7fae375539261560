// Searches for a short refutation of a candidate, with singles, groups, pairs and clauses.
//
// Each inference records the set of inferences that it depends on, and the one with the smallest
// set is applied first, as in Dijkstra's algorithm. The conflict with the smallest set is the
// proof.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "techniques/analysis.hpp"
#include "techniques/forcing/bucket_queue.hpp"
#include "techniques/forcing/node_set.hpp"
#include "techniques/forcing/proof.hpp"

namespace unstuck {

class ProofSearch {
 public:
  // The clauses of one lemma are consecutive. They must outlive every proof.
  explicit ProofSearch(Analysis& analysis, std::span<const Clause> clauses = {});

  // From now on, it deduces only from the houses of `digit`.
  void restrictToDigit(Digit digit);

  // A minimal proof of at most `max_frames` frames, or an empty one if none is found. It nests
  // assumptions up to `depth` levels below the first.
  Proof refuteCandidate(Candidate candidate, int max_frames, int depth = 0);
  // The number of inferences applied so far, for node budgets.
  int getInferenceCount() const { return inference_count_; }

 private:
  static constexpr int kMaxClauses = 80;
  static constexpr int kMaxNodes = NodeSet::kCapacity;

  struct ProofNode {
    Inference inference;
    NodeSet dependencies;
    // The frames of a lemma, or of the scope that a kRefute closes, besides its first.
    int extra_frames = 0;
    // The index of that scope in `scopes_`.
    int scope = -1;
  };
  // What an assumption changes.
  struct State {
    // By constraint, then by clause.
    std::array<std::uint16_t, kConstraintCount + kMaxClauses> options;
    CandidateSet candidates;
    CandidateSet true_candidates;
  };
  using Queue = BucketQueue<ProofNode, 2 * kMaxNodes>;
  struct ClauseOption {
    std::uint8_t clause;
    std::uint8_t index;
    std::int16_t next;
  };

  bool searchScope(Candidate assumed, int max_cost, int depth, ProofNode& refutation);
  void probeCandidates(int max_cost, int depth, Queue& queue);
  void applyNode(const ProofNode& node, Queue& queue);
  void enqueueGroups(Inference inference, Queue& queue);
  void enqueueInferences(int constraint, Queue& queue);
  void enqueuePairs(Inference inference, Queue& queue);
  void addCauses(int constraint, IndexSet remaining, NodeSet& dependencies) const;
  void enqueueNode(const ProofNode& node, Queue& queue) const;
  // Those that `state_` has left.
  IndexSet getOptionIndexes(Constraint constraint) const;
  bool isUndecided(Candidate candidate) const;

  const Board* board_;
  std::span<const Clause> clauses_;
  std::vector<std::uint8_t> lemma_nodes_;
  // For each candidate, its first entry in `clause_options_`, or -1.
  std::array<std::int16_t, kCellCount * kGridSize> first_clause_option_{};
  std::vector<ClauseOption> clause_options_;
  State initial_{};
  State state_{};
  // For each option that `state_` has lost, the node that eliminated it. An inner scope writes only
  // the others, so this needs no restoring.
  std::array<std::array<std::uint8_t, kGridSize>, kConstraintCount + kMaxClauses> causes_{};
  std::vector<ProofNode> nodes_;
  // Those that have extra frames.
  NodeSet weighted_nodes_;
  std::vector<Proof> scopes_;
  std::array<Queue, 3> queues_;
  int inference_count_ = 0;
};

}  // namespace unstuck
