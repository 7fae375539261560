// A cell with one candidate, or a digit with one candidate cell in a house.
#include <algorithm>
#include <bit>

#include "techniques/finders.hpp"
#include "techniques/house_positions.hpp"

namespace unstuck {
namespace {

[[gnu::cold]] void explainFullHouse(Step& step, House house, Candidate last) {
  step.premises.filled_cells = getHouseCells(house).without(last.cell);
  step.addNudge("full-house.nudge", {house});
  step.addNudge("full-house.nudge-cell", {last.cell});
  step.spotting.addMessage("full-house.spotting", {house});
  step.addFrame("full-house.last", {house, last.cell, last.digit})
      .addHighlight(house, Role::kBase)
      .addHighlight(last.cell, Role::kFocus);
  step.addConclusion();
}

[[gnu::noinline]] void explainHiddenSingle(Step& step, const Board& board, House house,
                                           Candidate single) {
  const CellSet others = (getHouseCells(house) & board.getOpenCells()).without(single.cell);
  CellSet unblocked = others;
  CellSet blockers;
  HouseSet blocking_houses;
  // The fewest blockers read best, so take first the one that blocks most.
  while (unblocked.any()) {
    Cell best_blocker{};
    int max_blocked_count = 0;
    for (const Cell blocker : board.getCellsWithDigit(single.digit)) {
      const int blocked_count = (getPeers(blocker) & unblocked).size();
      best_blocker = blocked_count > max_blocked_count ? blocker : best_blocker;
      max_blocked_count = std::max(max_blocked_count, blocked_count);
    }
    if (max_blocked_count == 0) break;
    const CellSet blocked = getPeers(best_blocker) & unblocked;
    blocking_houses |= getHouses(best_blocker) & getIntersectingHouses(blocked);
    blockers.add(best_blocker);
    unblocked -= blocked;
  }
  step.premises.requireOnlyCells(getHouseCells(house), Node::of(single));
  step.premises.filled_cells = blockers | (getHouseCells(house) - board.getOpenCells());

  step.addNudge("hidden-single.nudge", {house});
  step.addNudge("locked.nudge", {single.digit, house});
  const bool is_cross_hatched = blockers.any() && unblocked.empty();
  step.spotting.addMessage(
      is_cross_hatched ? "hidden-single.spotting" : "hidden-single.spotting-marks",
      {single.digit, house});
  Frame& frame = step.addFrame("hidden-single.needs", {house, single.digit});
  if (blockers.any())
    frame.addMessage("hidden-single.blocked", {single.digit, blockers, others - unblocked});
  if (unblocked.any()) frame.addMessage("hidden-single.erased", {single.digit, unblocked});
  frame.addHighlight(blocking_houses, Role::kCover)
      .addHighlight(house, Role::kBase)
      .addHighlight(blockers, Role::kBlocker);
  step.addContinuationFrame("hidden-single.only", {house, single.digit})
      .addHighlight(single.cell, Role::kFocus);
  step.addConclusion();
}

[[gnu::cold]] void explainNakedSingle(Step& step, const Board& board, Candidate single) {
  DigitSet seen;
  CellSet blockers;
  for (const Cell peer : getPeers(single.cell) - board.getOpenCells()) {
    if (!seen.contains(board.getDigit(peer))) blockers.add(peer);
    seen.add(board.getDigit(peer));
  }
  const DigitSet erased = DigitSet::all().without(single.digit) - seen;
  step.premises.requireUnchanged(board, CellSet::of(single.cell));
  step.premises.filled_cells = blockers;

  step.addNudge("naked-single.nudge-box", {getBox(single.cell)});
  step.addNudge("naked-single.nudge", {single.cell});
  step.spotting.addMessage(erased.any() ? "naked-single.spotting-marks" : "naked-single.spotting",
                           {single.cell});
  Frame& frame = step.frames.emplace_back();
  if (seen.any()) frame.addMessage("naked-single.seen", {single.cell, seen});
  if (erased.any()) frame.addMessage("naked-single.erased", {single.cell, erased});
  frame.addHighlight(getHouses(single.cell), Role::kCover).addHighlight(blockers, Role::kBlocker);
  frame.addHighlight(single.cell, Role::kFocus);
  step.addContinuationFrame("naked-single.only", {single.digit});
  step.addConclusion();
}

// Singles of one size tie, so a collector that keeps only the best step keeps the first.
bool isDecided(const StepCollector& collector, int size) {
  return !collector.acceptsSize(size + 1);
}

}  // namespace

void findFullHouses(Analysis& analysis, StepCollector& collector) {
  const Board& board = analysis.getBoard();
  const CellSet::Words open_words = board.getOpenCells().begin().remaining;
  for (const House house : kAllHouses) {
    // Scalar words, because a vector has no quick bit count.
    const auto [low, high] = getHouseCells(house).begin().remaining;
    if (std::popcount(low & open_words.low) + std::popcount(high & open_words.high) != 1) continue;
    const CellSet open = getHouseCells(house) & board.getOpenCells();
    if (board.getCandidates(open).empty()) continue;
    const Candidate last{open.front(), board.getCandidates(open).front()};
    collector.submitStep(StepResult::fromPlacement(last), 1,
                         [&](Step& step) { explainFullHouse(step, house, last); });
    if (isDecided(collector, 1)) return;
  }
}

void findHiddenSingles(Analysis& analysis, StepCollector& collector) {
  const Board& board = analysis.getBoard();
  // A single is easier to see in a box than in a line.
  for (const HouseSet houses : {kBoxes, kRows | kColumns}) {
    const int size = houses == kBoxes ? 1 : 2;
    for (const House house : houses) {
      for (const Digit digit : findHiddenSingleDigits(board, house)) {
        const Candidate single{board.getCandidateCells(digit, house).front(), digit};
        collector.submitStep(StepResult::fromPlacement(single), size,
                             [&](Step& step) { explainHiddenSingle(step, board, house, single); });
        if (isDecided(collector, size)) return;
      }
    }
  }
}

void findNakedSingles(Analysis& analysis, StepCollector& collector) {
  const Board& board = analysis.getBoard();
  for (const Cell cell : board.getCellsWithAtMost(1) - board.getCellsWithAtMost(0)) {
    const Candidate single{cell, board.getCandidates(cell).front()};
    collector.submitStep(StepResult::fromPlacement(single), 1,
                         [&](Step& step) { explainNakedSingle(step, board, single); });
    if (isDecided(collector, 1)) return;
  }
}

}  // namespace unstuck
