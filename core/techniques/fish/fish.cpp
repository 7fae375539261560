#include "techniques/fish/fish.hpp"

#include "techniques/finders.hpp"
#include "techniques/house_positions.hpp"

namespace unstuck {
namespace {

// The candidate cells of `digit` in each of the nine lines from `first_line`.
std::array<IndexSet, kGridSize> getPositionsByLine(Analysis& analysis, Digit digit,
                                                   int first_line) {
  const HousePositionTable& positions = analysis.memoize<buildHousePositionTable>();
  std::array<IndexSet, kGridSize> by_line;
  for (int line = 0; line < kGridSize; ++line) by_line[line] = positions[first_line + line][digit];
  return by_line;
}

// The digits on which a basic fish, of rows or of columns, may eliminate something.
DigitSet findFishDigits(Analysis& analysis) {
  DigitSet digits;
  for (const Digit digit : kAllDigits) {
    if (mayHaveLockedSet(getPositionsByLine(analysis, digit, 0))) digits.add(digit);
  }
  return digits;
}

}  // namespace

[[gnu::cold]] void introduceFish(Step& step, const Board& board, const Fish& fish) {
  const Node node{board.getCandidateCells(fish.digit) & getHouseCells(fish.bases), fish.digit};
  const int size = fish.bases.size();
  step.premises.requireOnlyCells(getHouseCells(fish.bases), node);
  step.addNudge("digit.nudge", {fish.digit});
  step.addNudge("fish.nudge", {fish.digit, fish.bases});
  step.addNudge("fish.nudge-covers", {fish.covers});
  step.spotting.addMessage("fish.spotting", {fish.digit})
      .addMessage(fish.fins.any() ? "fish.spotting-fins" : "fish.spotting-covers",
                  {fish.bases, fish.covers, fish.fins});
  step.addNotation("(%)%\\%", {fish.digit, fish.bases, fish.covers});
  if (fish.fins.any()) step.addNotation(" + f%", {fish.fins});
  step.addFrame("fish.bases", {fish.bases, fish.digit})
      .addHighlight(fish.bases, Role::kBase)
      .addHighlight(node, Role::kPattern);
  if (fish.fins.empty()) {
    step.addContinuationFrame("fish.covers", {fish.covers}).addHighlight(fish.covers, Role::kCover);
    step.addContinuationFrame("fish.used", {size, fish.digit, fish.covers});
  } else {
    step.addContinuationFrame("fish.fins", {fish.covers, fish.fins})
        .addHighlight(fish.covers, Role::kCover)
        .addHighlight(Node{fish.fins, fish.digit}, Role::kExtra);
    const CellSet inner_fins = fish.fins & getHouseCells(fish.covers);
    if (inner_fins.any()) step.frames.back().addMessage("fish.inner-fins", {inner_fins});
    step.addContinuationFrame("fish.without-fins", {fish.fins, fish.digit, size, fish.covers});
  }
}

CellSet getFinlessEliminations(const Board& board, const Fish& fish) {
  return (board.getCandidateCells(fish.digit) & getHouseCells(fish.covers)) -
         getHouseCells(fish.bases);
}

void submitFish(const Board& board, StepCollector& collector, const Fish& fish) {
  const CellSet cells = getFinlessEliminations(board, fish) & getCommonPeers(fish.fins);
  collector.submitStep(
      {{cells, fish.digit}}, fish.bases.size() + fish.fins.size(), [&](Step& step) {
        introduceFish(step, board, fish);
        if (fish.fins.any())
          step.addContinuationFrame("fish.with-fins", {fish.fins, fish.digit, cells});
        step.addConclusion();
      });
}

void findBasicFish(Analysis& analysis, StepCollector& collector, int size) {
  std::vector<LockedSet> found;
  for (const Digit digit : analysis.memoize<findFishDigits>()) {
    for (const int first_base : {0, kGridSize}) {
      findLockedSets(getPositionsByLine(analysis, digit, first_base), size, found);
      for (const LockedSet set : found) {
        const HouseSet bases = HouseSet::fromBits(set.items.bits << first_base);
        const HouseSet covers = HouseSet::fromBits(set.options.bits << (kGridSize - first_base));
        submitFish(analysis.getBoard(), collector, {digit, bases, covers});
      }
    }
  }
}

}  // namespace unstuck
