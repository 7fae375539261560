// The record of assuming a candidate and propagating what follows.
#pragma once

#include <cstdint>
#include <vector>

#include "techniques/constraint.hpp"
#include "techniques/forcing/lemma.hpp"

namespace unstuck {

struct Inference {
  enum class Kind : std::uint8_t {
    kAssume,    // opens a scope in which the candidate is true
    kForce,     // the candidate is the last option of the constraint
    kConflict,  // the constraint has no option left
    kRefute,    // closes the scope: its candidate is false
    kGroup,     // one of the remaining options is true
    kPair,      // the constraint and its partner have the same two remaining options
  };
  Kind kind;
  Candidate candidate{};
  // Whether the conclusion uses it directly, so that minimizeProof must keep it.
  bool pinned = false;
  Constraint constraint{};
  Constraint partner{};
  // The option indexes of a kGroup or a kPair.
  IndexSet remaining{};
  // If set, it replaces `constraint`.
  const Clause* clause = nullptr;

  Candidate getOption(int index) const {
    return clause != nullptr ? clause->options[index] : unstuck::getOption(constraint, index);
  }
};

// Scopes nest: inside one, a further candidate may be assumed and refuted.
using Proof = std::vector<Inference>;

// The candidates that a kGroup or a kPair leaves, or else the inference's candidate.
CandidateSet getRemainingOptions(const Inference& inference);
// The options of the inference's constraints or clause, whether or not a board still has them.
CandidateSet getAllOptions(const Inference& inference);
// The options that the board still has, and that the inference requires to be eliminated.
CandidateSet getEliminatedOptions(const Board& board, const Inference& inference);
// The candidates of the board that the inference rules out.
CandidateSet getEliminations(const Board& board, const Inference& inference);
// Whether `candidate`, which the board has, is among those.
bool eliminatesCandidate(const Board& board, const Inference& inference, Candidate candidate);

// Drops every inference that the pinned ones can do without.
void minimizeProof(const Board& board, Proof& proof);
// Whether each inference uses the one before it.
bool isLinearProof(const Board& board, const Proof& proof);
// The lemmas that the proof cites, in order of first use.
std::vector<const Lemma*> getLemmas(const Proof& proof);

// The rest is in proof_frames.cpp.

// Adds the frames of each lemma, then one for each assumption, deduction and conflict. Each lemma
// and each nested scope is a section.
void explainProof(Step& step, const Board& board, const Proof& proof);
// Appends the inferences in order, with each nested scope in brackets.
void addProofNotation(Step& step, const Proof& proof);
// Explains a step that eliminates the first assumption of `proof`.
void explainNet(Step& step, const Board& board, const Proof& proof);

// Adds a frame without text that shows what is assumed and forced so far, numbered in order, and
// what has been refuted under that.
Frame& addStateFrame(Step& step, const Proof& active_inferences);

// Why the other options of an inference's constraint are false.
struct InferenceCauses {
  CandidateSet true_candidates;
  // The options that conflict with `true_candidates`.
  CandidateSet ruled_out;
  // The cells of groups and pairs, and the options that they rule out.
  CellSet set_cells;
  CandidateSet ruled_out_by_sets;
  // The options that a nested scope has refuted.
  CandidateSet refuted;
};
// Adds a frame without text that draws a deduction or a conflict, and adds its premises.
InferenceCauses drawInference(Step& step, const Board& board, const Proof& active_inferences,
                              const Inference& inference);

}  // namespace unstuck
