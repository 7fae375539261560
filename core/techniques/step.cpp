#include "techniques/step.hpp"

#include <algorithm>
#include <cassert>
#include <string_view>

namespace unstuck {

StepResult StepResult::fromPlacement(Candidate candidate) {
  StepResult result;
  result.placements.add(candidate);
  return result;
}

void StepResult::applyTo(Board& board) const {
  board.eliminateCandidates(eliminations);
  for (const Candidate candidate : placements) board.placeDigit(candidate);
}

void Premises::requireOnlyCells(CellSet house_cells, const Node& node) {
  absent_candidates[node.digit] |= house_cells - node.cells;
}

void Premises::requireUnchanged(const Board& board, CellSet cells) {
  for (const Digit digit : kAllDigits)
    absent_candidates[digit] |= cells - board.getCandidateCells(digit);
  filled_cells |= cells - board.getOpenCells();
}

bool Premises::areSatisfiedBy(const Board& board) const {
  return !absent_candidates.intersects(board.getCandidates()) &&
         !filled_cells.intersects(board.getOpenCells());
}

void Step::addNudge(const char* key, Arguments arguments) {
  (nudge.hasMessage() ? further_nudges.emplace_back() : nudge).addMessage(key, arguments);
}

void Step::addNotation(const char* format, Arguments arguments) {
  assert(std::ranges::count(std::string_view(format), '%') == std::ssize(arguments));
  notation.addMessage(format, arguments);
}

Frame& Step::addFrame(const char* key, Arguments arguments) {
  // Most steps have at least two frames.
  if (frames.empty()) frames.reserve(2);
  return frames.emplace_back().addMessage(key, arguments);
}

Frame& Step::addContinuationFrame(const char* key, Arguments arguments) {
  return copyLastFrame(Frame::Areas::kKeep).addMessage(key, arguments);
}

Frame& Step::copyLastFrame(Frame::Areas areas) {
  assert(!frames.empty());
  Frame& next = frames.emplace_back();
  return next.copyDrawing(frames[frames.size() - 2], areas);
}

void Step::addConclusion() {
  assert(!frames.empty() && result.getDecidedCandidates().any());
  Frame& last = frames.back();
  if (result.eliminations.any()) last.addHighlight(result.eliminations, Role::kEliminate);
  if (const DigitSet digits = result.placements.getDigits(); digits.any()) {
    for (const Digit digit : digits)
      last.addHighlight(Node{result.placements[digit], digit}, Role::kPlace);
    const Candidate placed{result.placements[digits.front()].front(), digits.front()};
    last.addMessage("result.place", {placed.cell, placed.digit});
  } else {
    last.addMessage("result.remove", {{Argument::Kind::kRemovals, result.eliminations}});
  }
}

}  // namespace unstuck
