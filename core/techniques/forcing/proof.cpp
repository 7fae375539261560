#include "techniques/forcing/proof.hpp"

#include <algorithm>
#include <array>

namespace unstuck {
namespace {

using Kind = Inference::Kind;

// The index of the kRefute that closes the scope in which `index` lies.
int findScopeEnd(const Proof& proof, int index) {
  for (int depth = 1; depth > 0;) {
    ++index;
    if (proof[index].kind == Kind::kAssume) ++depth;
    if (proof[index].kind == Kind::kRefute) --depth;
  }
  return index;
}

// The two options at an index conflict, so the two constraints use one index each. One option is
// therefore true at each index, as well as in each constraint.
CandidateSet getPairEliminations(const Board& board, const Inference& pair) {
  const int first = pair.remaining.front();
  const int second = pair.remaining.without(first).front();
  const std::array options{getOption(pair.constraint, first), getOption(pair.partner, first),
                           getOption(pair.partner, second), getOption(pair.constraint, second)};
  CandidateSet eliminations;
  Candidate previous = options.back();
  for (const Candidate option : options) {
    if (option.digit == previous.digit) {
      eliminations[option.digit] |= getPeers(option.cell) & getPeers(previous.cell);
    } else {
      eliminations.add(
          CellSet::of(option.cell),
          board.getCandidates(option.cell).without(option.digit).without(previous.digit));
    }
    previous = option;
  }
  return eliminations & board.getCandidates();
}

}  // namespace

CandidateSet getRemainingOptions(const Inference& inference) {
  CandidateSet options;
  if (inference.kind < Kind::kGroup && inference.kind != Kind::kConflict) {
    options.add(inference.candidate);
  }
  for (const int index : inference.remaining) {
    options.add(inference.getOption(index));
    if (inference.kind == Kind::kPair) options.add(getOption(inference.partner, index));
  }
  return options;
}

CandidateSet getAllOptions(const Inference& inference) {
  if (inference.kind == Kind::kAssume || inference.kind == Kind::kRefute) return {};
  if (inference.clause != nullptr) return inference.clause->getOptions();
  const CandidateSet options = getOptions(inference.constraint);
  return inference.kind == Kind::kPair ? options | getOptions(inference.partner) : options;
}

CandidateSet getEliminatedOptions(const Board& board, const Inference& inference) {
  return (getAllOptions(inference) & board.getCandidates()) - getRemainingOptions(inference);
}

CandidateSet getEliminations(const Board& board, const Inference& inference) {
  switch (inference.kind) {
    case Kind::kAssume:
    case Kind::kForce:
      return board.getConflictingCandidates(inference.candidate);
    case Kind::kGroup:
      if (inference.clause == nullptr) {
        const Digit digit = getDigit(inference.constraint);
        const CellSet cells = getHouseCells(getHouse(inference.constraint), inference.remaining);
        return {board.getCandidateCells(digit) & getCommonPeers(cells), digit};
      }
      return getCommonConflicts(board, getRemainingOptions(inference));
    case Kind::kPair:
      return getPairEliminations(board, inference);
    default:
      return getRemainingOptions(inference);
  }
}

bool eliminatesCandidate(const Board& board, const Inference& inference, Candidate candidate) {
  if (inference.kind > Kind::kForce) return getEliminations(board, inference).contains(candidate);
  const auto [cell, digit] = inference.candidate;
  return digit == candidate.digit ? getPeers(cell).contains(candidate.cell)
                                  : cell == candidate.cell;
}

// Iterates backwards, with the options that the kept inferences still need eliminated. An inference
// is kept only if it is the first in scope to eliminate one of those, so none is redundant.
void minimizeProof(const Board& board, Proof& proof) {
  const int size = static_cast<int>(proof.size());
  // For each inference, what is eliminated in its scope before it, and where that scope opens.
  std::vector<CandidateSet> eliminated_before(size + 1);
  std::vector<int> openings(size + 1, -1);
  for (int index = 0; index < size; ++index) {
    int previous = index;
    if (proof[index].kind == Kind::kRefute) previous = openings[index];
    openings[index + 1] = proof[index].kind == Kind::kAssume ? index : openings[previous];
    eliminated_before[index + 1] =
        eliminated_before[previous] | getEliminations(board, proof[index]);
  }
  int first_kept = size;
  // One set for each scope that the iteration is in.
  std::vector<CandidateSet> required(1);
  for (int index = size - 1; index >= 0; --index) {
    const Inference inference = proof[index];
    const CandidateSet eliminations = getEliminations(board, inference);
    const int start = inference.kind == Kind::kRefute ? openings[index] : index;
    const bool is_needed = inference.pinned || inference.kind == Kind::kConflict || index == 0 ||
                           required.back().intersects(eliminations - eliminated_before[start]);
    if (!is_needed && inference.kind == Kind::kAssume) {
      // The conflict of this scope does not need its assumption, so it closes the enclosing scope.
      const int inner_end = findScopeEnd(proof, first_kept - 1);
      proof.erase(proof.begin() + inner_end, proof.begin() + findScopeEnd(proof, inner_end));
      proof.erase(proof.begin() + index, proof.begin() + first_kept);
      minimizeProof(board, proof);
      return;
    }
    if (!is_needed) {
      index = start;
      continue;
    }
    proof[--first_kept] = inference;
    const CandidateSet still_required =
        (required.back() - eliminations) | getEliminatedOptions(board, inference);
    required.back() = still_required;
    if (inference.kind == Kind::kRefute) required.emplace_back();
    if (inference.kind == Kind::kAssume && required.size() > 1) {
      required.pop_back();
      required.back() |= still_required;
    }
  }
  proof.erase(proof.begin(), proof.begin() + first_kept);
}

bool isLinearProof(const Board& board, const Proof& proof) {
  for (int index = 1; proof[index].kind != Kind::kRefute; ++index) {
    if (!getEliminatedOptions(board, proof[index])
             .intersects(getEliminations(board, proof[index - 1]))) {
      return false;
    }
  }
  return true;
}

std::vector<const Lemma*> getLemmas(const Proof& proof) {
  std::vector<const Lemma*> lemmas;
  for (const Inference& inference : proof) {
    if (inference.clause != nullptr && !std::ranges::contains(lemmas, inference.clause->lemma)) {
      lemmas.push_back(inference.clause->lemma);
    }
  }
  return lemmas;
}

}  // namespace unstuck
