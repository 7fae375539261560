// Explains a proof one inference at a time.
#include <cassert>

#include "techniques/forcing/proof.hpp"

namespace unstuck {
namespace {

using Kind = Inference::Kind;

// The digit in the option's own cell, or else the latest cause, which the reader has just seen.
const Inference* findSimplestCause(const Board& board, const Proof& active_inferences,
                                   Candidate option) {
  const Inference* cause = nullptr;
  for (const Inference& inference : active_inferences) {
    if (!eliminatesCandidate(board, inference, option)) continue;
    cause = &inference;
    if (inference.kind <= Kind::kForce && inference.candidate.cell == option.cell) break;
  }
  return cause;
}

InferenceCauses drawCauses(Frame& frame, const Board& board, const Proof& active_inferences,
                           const Inference& inference) {
  InferenceCauses causes{};
  for (const Candidate option : getEliminatedOptions(board, inference)) {
    const Inference* cause = findSimplestCause(board, active_inferences, option);
    assert(cause != nullptr);
    frame.addHighlight(Node::of(option), Role::kOff);
    if (cause->kind == Kind::kRefute) {
      causes.refuted.add(option);
      continue;
    }
    const CandidateSet sources = getRemainingOptions(*cause);
    frame.addLink(sources & board.getConflictingCandidates(option),
                  Node::of(option).getCandidates(), false);
    if (cause->kind >= Kind::kGroup) {
      frame.addHighlight(sources - frame.getCandidates(), Role::kEither);
      causes.set_cells |= sources.getCells();
      causes.ruled_out_by_sets.add(option);
    } else if (inference.clause == nullptr || cause->candidate != inference.clause->condition) {
      causes.true_candidates |= sources;
      causes.ruled_out.add(option);
    }
  }
  return causes;
}

// The houses of the inference's constraint, and of its partner.
HouseSet getConstraintHouses(const Inference& inference) {
  HouseSet houses;
  if (inference.clause != nullptr || isCell(inference.constraint)) return houses;
  houses.add(getHouse(inference.constraint));
  if (inference.kind == Kind::kPair) houses.add(getHouse(inference.partner));
  return houses;
}

// Says that the options of a clause are reduced to `remaining`.
void describeClause(Frame& frame, const Inference& inference, const CandidateSet& remaining) {
  const std::optional<Candidate> condition = inference.clause->condition;
  if (!condition) {
    frame.addMessage(remaining.empty() ? "net.no-guardian" : "net.guardians", {remaining});
    return;
  }
  Node consequent{{}, condition->digit};
  for (const Candidate option : inference.clause->getOptions()) {
    if (option.cell != condition->cell) consequent.cells.add(option.cell);
  }
  frame.addMessage("net.exocet",
                   {condition->cell, condition->digit, {Argument::Kind::kSomeTrue, consequent}});
  if (inference.kind == Kind::kConflict) {
    frame.addMessage("net.exocet-fails");
  } else if (inference.kind == Kind::kForce) {
    frame.addMessage("net.exocet-forces", {inference.candidate.cell, inference.candidate.digit});
  } else if (!remaining[condition->digit].any()) {
    frame.addMessage("net.exocet-denies", {condition->cell, condition->digit})
        .addHighlight(Node::of(*condition), Role::kOff);
  } else {
    frame.addMessage("net.exocet-leaves", {remaining});
  }
  if (!frame.getCandidates().contains(*condition)) {
    frame.addHighlight(Node::of(*condition), Role::kPattern);
  }
}

// Says what follows once the other options are ruled out.
void describeOutcome(Frame& frame, const Inference& inference) {
  const CandidateSet remaining = getRemainingOptions(inference);
  const CellSet cells = remaining.getCells();
  const DigitSet digits = remaining.getDigits();
  const HouseSet houses = getConstraintHouses(inference);
  if (inference.clause != nullptr) {
    describeClause(frame, inference, remaining);
  } else if (inference.kind == Kind::kForce) {
    frame.addMessage(houses.any() ? "net.house" : "net.cell", {cells, digits, houses});
  } else if (inference.kind == Kind::kGroup) {
    frame.addMessage("net.group", {cells, digits, houses});
  } else if (inference.kind == Kind::kPair) {
    constexpr std::array kKeys{"net.naked-pair", "net.hidden-pair", "net.x-wing"};
    frame.addMessage(kKeys[houses.size()], {cells, digits, houses});
  } else if (houses.empty()) {
    frame.addMessage("net.empty-cell", {Cell(inference.constraint)});
  } else {
    frame.addMessage("net.empty-house", {houses, getDigit(inference.constraint)});
  }
}

// The options that earlier frames of a scope have said are ruled out: at least once, and twice.
struct StatedOptions {
  CandidateSet once;
  CandidateSet twice;
};

void describeInference(Frame& frame, const Inference& inference, const InferenceCauses& causes,
                       StatedOptions& stated) {
  const HouseSet house = getConstraintHouses(inference);
  const auto [cell, digit] = inference.candidate;
  const CellSet ruled_out_cells = causes.ruled_out.getCells();
  const bool is_repeated = ruled_out_cells.any() && causes.ruled_out.isSubsetOf(stated.once);
  if (inference.kind == Kind::kForce && inference.clause == nullptr && causes.refuted.empty() &&
      causes.set_cells.empty() && ruled_out_cells.any()) {
    if (house.any() && ruled_out_cells == causes.true_candidates.getCells()) {
      frame.addMessage("net.house-filled", {cell, digit, house, ruled_out_cells});
      return;
    }
    if (is_repeated) {
      frame.addMessage(house.any() ? "net.house-again" : "net.cell-again",
                       {causes.ruled_out, cell, digit, house});
      return;
    }
  }
  CandidateSet repeated = is_repeated ? causes.ruled_out : CandidateSet{};
  if (causes.ruled_out_by_sets.isSubsetOf(stated.once)) repeated |= causes.ruled_out_by_sets;
  if (!repeated.isSubsetOf(stated.twice)) frame.addMessage("net.still-ruled-out", {repeated});
  if (!is_repeated && ruled_out_cells.any()) {
    frame.addMessage("net.rules-out", {causes.true_candidates, causes.ruled_out});
  }
  if (!causes.ruled_out_by_sets.isSubsetOf(stated.once)) {
    frame.addMessage("net.set-rules-out", {causes.set_cells, causes.ruled_out_by_sets});
  }
  stated.twice |= repeated;
  stated.once |= causes.ruled_out | causes.ruled_out_by_sets;
  if (causes.refuted.any()) frame.addMessage("net.refuted", {causes.refuted});
  describeOutcome(frame, inference);
}

CellSet getHighlightedCells(const Frame& frame) {
  CellSet cells;
  for (const Frame::Item item : frame.getItems()) {
    if (item.kind == Frame::Item::Kind::kCell) cells.add(Cell(item.value));
  }
  return cells;
}

}  // namespace

Frame& addStateFrame(Step& step, const Proof& active_inferences) {
  Frame& frame = step.frames.emplace_back();
  for (const Inference& inference : active_inferences) {
    if (inference.kind >= Kind::kGroup) continue;
    const bool is_true = inference.kind != Kind::kRefute;
    frame.addHighlight(Node::of(inference.candidate), is_true ? Role::kOn : Role::kOff);
    if (is_true) frame.appendToSequence(inference.candidate);
    if (inference.kind == Kind::kAssume) frame.addHighlight(inference.candidate.cell, Role::kSetA);
  }
  return frame;
}

InferenceCauses drawInference(Step& step, const Board& board, const Proof& active_inferences,
                              const Inference& inference) {
  assert(inference.kind != Kind::kAssume && inference.kind != Kind::kRefute);
  Frame& frame = addStateFrame(step, active_inferences);
  const InferenceCauses causes = drawCauses(frame, board, active_inferences, inference);
  const CandidateSet eliminated = getEliminatedOptions(board, inference);
  const CandidateSet remaining = getRemainingOptions(inference);
  const HouseSet houses = getConstraintHouses(inference);
  step.premises.absent_candidates |= getAllOptions(inference) - board.getCandidates();
  if (inference.kind == Kind::kConflict) {
    frame.addHighlight(houses, Role::kFault);
    if (houses.empty()) frame.addHighlight(eliminated.getCells(), Role::kFault);
    return causes;
  }
  frame.addHighlight(houses, Role::kBase).addHighlight(remaining.getCells(), Role::kFocus);
  if (inference.kind == Kind::kForce) {
    frame.addHighlight(remaining, Role::kOn).appendToSequence(inference.candidate);
  } else {
    frame.addHighlight(remaining, inference.kind == Kind::kPair ? Role::kColorA : Role::kEither);
  }
  if (inference.kind != Kind::kPair) frame.addLink(eliminated, remaining, true);
  return causes;
}

void explainProof(Step& step, const Board& board, const Proof& proof) {
  const auto get_frame_count = [&] { return static_cast<int>(step.frames.size()); };
  for (const Lemma* lemma : getLemmas(proof)) {
    step.sections.push_back({{}, get_frame_count(), get_frame_count() + kLemmaFrameCount});
    lemma->explain(step, board, *lemma);
  }
  Proof active_inferences;
  StatedOptions stated;
  int depth = 0;
  for (const Inference& inference : proof) {
    const auto [cell, digit] = inference.candidate;
    if (inference.kind == Kind::kRefute) {
      while (active_inferences.back().kind != Kind::kAssume) active_inferences.pop_back();
      active_inferences.back() = inference;
      if (--depth > 0) {
        step.frames.back().addMessage("net.so-not", {cell, digit});
        step.sections.back().end = get_frame_count();
      }
      stated = {};
    } else if (inference.kind == Kind::kAssume) {
      if (++depth == 2) {
        step.sections.push_back({{}, get_frame_count(), 0});
        step.sections.back().title.addMessage("net.section", {cell, digit});
      }
      active_inferences.push_back(inference);
      addStateFrame(step, active_inferences)
          .addMessage(depth == 1 ? "net.suppose" : "net.suppose-too", {cell, digit});
    } else {
      const InferenceCauses causes = drawInference(step, board, active_inferences, inference);
      describeInference(step.frames.back(), inference, causes, stated);
      if (inference.kind != Kind::kConflict) active_inferences.push_back(inference);
    }
  }
}

void addProofNotation(Step& step, const Proof& proof) {
  for (const Inference& inference : proof) {
    const auto [cell, digit] = inference.candidate;
    const Constraint constraint = inference.constraint;
    if (inference.kind == Kind::kAssume) {
      step.addNotation(&inference == &proof.front() ? "(%)%" : " -> [(%)%", {digit, cell});
    } else if (inference.kind == Kind::kRefute) {
      if (&inference != &proof.back()) step.addNotation("]");
    } else if (inference.kind != Kind::kConflict) {
      step.addNotation(" -> %", {getRemainingOptions(inference)});
    } else if (inference.clause != nullptr) {
      step.addNotation(" -> %=∅", {getAllOptions(inference)});
    } else if (isCell(constraint)) {
      step.addNotation(" -> %=∅", {Cell(constraint)});
    } else {
      step.addNotation(" -> (%)%=∅", {getDigit(constraint), getHouse(constraint)});
    }
  }
}

void explainNet(Step& step, const Board& board, const Proof& proof) {
  const auto [cell, digit] = proof.front().candidate;
  // The conflict that refutes the outermost assumption.
  const Inference& conflict = proof[proof.size() - 2];
  const Constraint constraint = conflict.constraint;
  step.addNudge("net.nudge-box", {getBox(cell)});
  step.addNudge("net.nudge", {cell});
  step.spotting.addMessage("net.spotting", {cell, digit});
  if (!getLemmas(proof).empty()) {
    step.spotting.addMessage("net.spotting-lemma");
  } else if (isCell(constraint)) {
    step.addNudge("net.nudge-cell", {Cell(constraint)});
    step.spotting.addMessage("net.spotting-cell", {Cell(constraint)});
  } else {
    step.addNudge("net.nudge-house", {getHouse(constraint), getDigit(constraint)});
    step.spotting.addMessage("net.spotting-house", {getHouse(constraint), getDigit(constraint)});
  }
  explainProof(step, board, proof);
  addProofNotation(step, proof);
  Frame& last = step.addContinuationFrame("net.wrong", {cell, digit});
  for (int index = 0; index < std::ssize(getLemmas(proof)); ++index) {
    const Frame& lemma_frame = step.frames[step.sections[index].start];
    last.addHighlight(getHighlightedCells(lemma_frame) - getHighlightedCells(last), Role::kPattern);
  }
  step.addConclusion();
}

}  // namespace unstuck
