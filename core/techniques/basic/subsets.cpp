// Naked and hidden subsets: n cells of a house that hold n digits between them.
#include "techniques/finders.hpp"
#include "techniques/house_positions.hpp"

namespace unstuck {
namespace {

[[gnu::cold]] void explainNaked(Step& step, const Board& board, House house, CellSet cells) {
  const DigitSet digits = board.getCandidates(cells);
  const HouseSet houses =
      getCommonHouses(cells) & getIntersectingHouses(step.result.eliminations.getCells());
  step.premises.requireUnchanged(board, cells);
  step.addNudge("naked-subset.nudge", {house, cells.size()});
  step.addNudge("subset.nudge-digits", {digits, house});
  step.spotting.addMessage("naked-subset.spotting", {house, cells, digits, cells.size()});
  step.addNotation("(%)%", {digits, cells});
  step.addFrame("naked-subset.cells", {cells, digits})
      .addHighlight(cells, Role::kPattern)
      .addHighlight(board.getCandidatesIn(cells, digits), Role::kPattern);
  step.addContinuationFrame("naked-subset.used", {cells.size(), houses})
      .addHighlight(houses, Role::kCover);
  step.addConclusion();
}

[[gnu::cold]] void explainHidden(Step& step, const Board& board, House house, CellSet cells,
                                 DigitSet digits) {
  for (const Digit digit : digits)
    step.premises.requireOnlyCells(getHouseCells(house), {board.getCandidateCells(digit), digit});
  step.addNudge("hidden-subset.nudge", {house, cells.size()});
  step.addNudge("subset.nudge-digits", {digits, house});
  step.spotting.addMessage("hidden-subset.spotting", {house, digits, cells.size()});
  step.addNotation("(%)%", {digits, cells});
  step.addFrame("hidden-subset.digits", {house, digits, cells})
      .addHighlight(house, Role::kBase)
      .addHighlight(cells, Role::kPattern)
      .addHighlight(board.getCandidatesIn(cells, digits), Role::kPattern);
  step.addContinuationFrame("hidden-subset.filled", {cells.size()});
  step.addConclusion();
}

// The houses in which a subset, naked or hidden, may eliminate something.
HouseSet findSubsetHouses(Analysis& analysis) {
  HouseSet houses;
  for (const House house : kAllHouses) {
    if (mayHaveLockedSet(getDigitsByCell(analysis.getBoard(), house))) houses.add(house);
  }
  return houses;
}

}  // namespace

void findNakedSubsets(Analysis& analysis, StepCollector& collector, int size) {
  const Board& board = analysis.getBoard();
  std::vector<LockedSet> found;
  for (const House house : analysis.memoize<findSubsetHouses>()) {
    findLockedSets(getDigitsByCell(board, house), size, found);
    for (const LockedSet set : found) {
      const CellSet cells = getHouseCells(house, set.items);
      const CellSet others = getHouseCells(getCommonHouses(cells)) - cells;
      collector.submitStep({board.getCandidatesIn(others, {set.options.bits})}, size,
                           [&](Step& step) { explainNaked(step, board, house, cells); });
    }
  }
}

void findLockedSubsets(Analysis& analysis, StepCollector& collector, int size) {
  const Board& board = analysis.getBoard();
  const CellSet small_cells = board.getCellsWithAtMost(size);
  for (const Cell cell : small_cells) {
    const House box = getBox(cell);
    for (const House line : {getRow(cell), getColumn(cell)}) {
      const CellSet intersection = small_cells & getHouseCells(line) & getHouseCells(box);
      if (intersection.size() < size) continue;
      // Of three cells, a pair is the two other than `cell`.
      const CellSet cells = intersection.size() > size ? intersection.without(cell) : intersection;
      const DigitSet digits = board.getCandidates(cells);
      if (digits.size() != size) continue;
      const CandidateSet eliminations = board.getCandidatesIn(getCommonPeers(cells), digits);
      if (!(getCommonHouses(cells) - getCommonHouses(eliminations.getCells())).hasMultiple())
        continue;
      collector.submitStep({eliminations}, size,
                           [&](Step& step) { explainNaked(step, board, line, cells); });
    }
  }
}

void findHiddenSubsets(Analysis& analysis, StepCollector& collector, int size) {
  const Board& board = analysis.getBoard();
  const HousePositionTable& positions = analysis.memoize<buildHousePositionTable>();
  std::vector<LockedSet> found;
  for (const House house : analysis.memoize<findSubsetHouses>()) {
    findLockedSets(positions[house], size, found);
    for (const LockedSet set : found) {
      const CellSet cells = getHouseCells(house, set.options);
      const DigitSet digits{set.items.bits};
      collector.submitStep({board.getCandidatesIn(cells, DigitSet::all() - digits)}, size,
                           [&](Step& step) { explainHidden(step, board, house, cells, digits); });
    }
  }
}

}  // namespace unstuck
