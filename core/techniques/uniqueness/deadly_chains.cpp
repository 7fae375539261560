// The deadly chain: assume a candidate and follow singles. If the assumed cell, the forced cells
// and the player's digits come to contain a swap, the candidate is false.
#include "techniques/forcing/propagation.hpp"
#include "techniques/uniqueness/deadly.hpp"

namespace unstuck {
namespace {

// More is too much to follow.
constexpr int kMaxForcedCells = 5;
// Breadth first, a swap that needs so few is among the first cells forced.
constexpr int kMaxPropagatedCells = 24;

// The digits that are not givens: the player's, and those that an assumption has added.
class Assignment {
 public:
  explicit Assignment(const Board& board) {
    for (const Cell cell : CellSet::all() - board.getOpenCells() - board.getGivenCells()) {
      add({cell, board.getDigit(cell)});
    }
  }

  void add(Candidate candidate) {
    cells_.add(candidate);
    digits_[candidate.cell] = toGridValue(candidate.digit);
    for (const House house : getHouses(candidate.cell)) in_house_[house].add(candidate.digit);
  }

  // The digits that the cell's digit could be swapped with.
  DigitSet getSwapDigits(Candidate candidate) const {
    const Cell cell = candidate.cell;
    return (in_house_[getRow(cell)] & in_house_[getColumn(cell)] & in_house_[getBox(cell)])
        .without(candidate.digit);
  }

  // Two digits can be swapped on a cycle of cells if every house that it enters has both.
  bool findTwoDigitSwap(Candidate start, Digit partner, Swap& swap) const {
    const CellSet either = cells_[start.digit] | cells_[partner];
    const DigitSet pair = DigitSet::of(start.digit) | DigitSet::of(partner);
    CellSet cycle;
    for (CellSet frontier = CellSet::of(start.cell); frontier.any();) {
      const HouseSet houses = getIntersectingHouses(frontier);
      for (const House house : houses) {
        if (!pair.isSubsetOf(in_house_[house])) return false;
      }
      cycle |= frontier;
      frontier = (getHouseCells(houses) & either) - cycle;
    }
    swap = {};
    swap[0][start.digit] = swap[1][partner] = cycle & cells_[start.digit];
    swap[0][partner] = swap[1][start.digit] = cycle & cells_[partner];
    return true;
  }

  // Two lines of a band or stack trade a cycle of digits, each with the cell that faces it in its
  // box.
  bool findTwoLineSwap(Candidate start, House line, House parallel_line, Swap& swap) const {
    const int shift = getHouseCell(parallel_line, 0) - getHouseCell(line, 0);
    if (!in_house_[parallel_line].contains(start.digit)) return false;
    swap = {};
    for (Candidate current = start; !swap[0].contains(current);) {
      const Cell facing = Cell(current.cell + shift);
      if (digits_[facing] == 0) return false;
      const Digit next = toDigit(digits_[facing]);
      if (!in_house_[line].contains(next)) return false;
      swap[0].add(current);
      swap[0].add({facing, next});
      swap[1].add({current.cell, next});
      swap[1].add({facing, current.digit});
      current = {(cells_[next] & getHouseCells(line)).front(), next};
    }
    return true;
  }

 private:
  CandidateSet cells_;
  Grid digits_{};
  std::array<DigitSet, kHouseCount> in_house_{};
};

[[gnu::cold]] void explainDeadlyChain(Step& step, const Board& board, const Proof& proof,
                                      const Swap& swap) {
  const auto [cell, digit] = proof.front().candidate;
  const CellSet cells = swap[0].getCells();
  const CellSet placed = cells - board.getOpenCells();
  step.premises.filled_cells = placed;
  step.addNudge("deadly.nudge-boxes", {getIntersectingHouses(cells) & kBoxes});
  step.addNudge("deadly.nudge", {cells});
  step.addNudge("deadly-chain.nudge", {cell});
  step.spotting.addMessage("deadly-chain.spotting", {cells, swap[0].getDigits(), cell, digit});
  addProofNotation(step, proof);
  step.addNotation(" -> DP(%)%", {swap[0].getDigits(), cells});
  explainProof(step, board, proof);
  step.addFrame("deadly-chain.cells", {cells})
      .addHighlight(cells, Role::kPattern)
      .addGhosts(swap[0]);
  if (placed.any()) step.frames.back().addMessage("deadly.placed", {placed});
  step.addContinuationFrame("swap.other-way").addGhosts(swap[1]).addAlternateGhosts(swap[0]);
  addStateFrame(step, proof)
      .addHighlight(cells, Role::kPattern)
      .addMessage("swap.counted")
      .addMessage("net.wrong", {cell, digit});
  step.addConclusion();
}

void submitSwap(const Board& board, StepCollector& collector, Proof proof, const Swap& swap) {
  for (Inference& inference : proof) inference.pinned = swap[0].contains(inference.candidate);
  proof.front().pinned = true;
  minimizeProof(board, proof);
  const int forced = static_cast<int>(proof.size()) - 1;
  if (forced > kMaxForcedCells) return;
  collector.submitStep({Node::of(proof.front().candidate).getCandidates()},
                       2 * forced + swap[0].size(),
                       [&](Step& step) { explainDeadlyChain(step, board, proof, swap); });
}

void submitSwapsThroughLast(const Board& board, StepCollector& collector, const Proof& proof,
                            const Assignment& assignment, CellSet scope) {
  const Candidate last = proof.back().candidate;
  const DigitSet partners = assignment.getSwapDigits(last);
  if (partners.empty()) return;
  Swap swap;
  const auto submit_in_scope = [&] {
    if (swap[0].getCells().isSubsetOf(scope)) submitSwap(board, collector, proof, swap);
  };
  for (const Digit partner : partners) {
    if (assignment.findTwoDigitSwap(last, partner, swap)) submit_in_scope();
  }
  for (const House line : {getRow(last.cell), getColumn(last.cell)}) {
    for (const int offset : {1, 2}) {
      const House parallel_line = House(line / 3 * 3 + (line + offset) % 3);
      if (assignment.findTwoLineSwap(last, line, parallel_line, swap)) submit_in_scope();
    }
  }
}

// What the named patterns decide: their explanations are simpler.
CandidateSet findNamedPatternEliminations(Analysis& analysis) {
  CandidateSet decided = findLinkedRectangleEliminations(analysis);
  for (const auto* steps :
       {&analysis.memoize<findRectangleSteps>(), &analysis.memoize<findLoopSteps>(),
        &analysis.memoize<findExtendedRectangleSteps>(), &analysis.memoize<findBugLiteSteps>(),
        &analysis.memoize<findBugSteps>()}) {
    for (const DeadlyStep& found : *steps) {
      decided |= found.deduction.result.eliminations;
      for (const Candidate placed : found.deduction.result.placements) {
        decided |= analysis.getBoard().getConflictingCandidates(placed);
      }
    }
  }
  return decided;
}

}  // namespace

void findDeadlyChains(Analysis& analysis, StepCollector& collector) {
  const Board& board = analysis.getBoard();
  const OptionTable options(analysis);
  const Assignment placed_digits(board);
  const CandidateSet undecided = board.getCandidates() - findNamedPatternEliminations(analysis);
  const CellSet scope = analysis.memoize<getSwapScope>();
  Proof proof;
  for (const Candidate assumed : undecided) {
    proof.clear();
    Assignment assignment = placed_digits;
    Propagation propagation(options, proof, assumed);
    for (int count = 0; count < kMaxPropagatedCells; ++count) {
      assignment.add(proof.back().candidate);
      submitSwapsThroughLast(board, collector, proof, assignment, scope);
      if (!propagation.placeNextSingle()) break;
    }
  }
}

}  // namespace unstuck
