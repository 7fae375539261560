// Explains a count of truths against links, with one frame for each type of house.
#include <utility>

#include "techniques/exotic/set_logic.hpp"

namespace unstuck {
namespace {

struct MessageKeys {
  const char* nudge;
  const char* spotting;
  const char* opening;
};

constexpr std::array<MessageKeys, 7> kKeys{{
    {"sk-loop.nudge", "sk-loop.spotting", "sk-loop.opening"},
    {"msls.nudge", "msls.spotting", "msls.opening"},
    {"multi-fish.nudge", "multi-fish.spotting", "multi-fish.opening"},
    {"fireworks.nudge", "fireworks.spotting", "fireworks.opening"},
    {"almost-locked.nudge", "almost-locked.spotting", "almost-locked.opening"},
    {"xyz-ring.nudge", "xyz-ring.spotting", "xyz-ring.opening"},
    {"hidden-sets.nudge", "hidden-sets.spotting", "hidden-sets.opening"},
}};

// How the truths or the links are worded and drawn.
struct Style {
  const char* cells_key;
  const char* house_key;
  Role cell_role;
  Role house_role;
  Role candidate_role;
};
constexpr Style kTruthStyle{"sets.cell-truths", "sets.house-truths", Role::kPattern, Role::kBase,
                            Role::kPattern};
constexpr Style kLinkStyle{"sets.cell-links", "sets.house-links", Role::kSetB, Role::kCover,
                           Role::kColorA};

DigitSet getDigits(const ConstraintSet& constraints, House house) {
  DigitSet digits;
  for (const Digit digit : kAllDigits) {
    if (constraints.houses[digit].contains(house)) digits.add(digit);
  }
  return digits;
}

// The houses of one frame do not overlap, so a drawn candidate identifies its constraint.
void explainConstraints(Step& step, const ConstraintSet& constraints,
                        const CandidateSet& candidates, const Style& style) {
  const auto get_candidates = [&](CellSet cells, DigitSet digits) {
    CandidateSet selected;
    selected.add(cells, digits);
    return selected & candidates;
  };
  const char* format = "(%)%";
  if (constraints.cells.any()) {
    step.addFrame(style.cells_key, {constraints.cells, constraints.cells.size()})
        .addHighlight(constraints.cells, style.cell_role)
        .addHighlight(get_candidates(constraints.cells, DigitSet::all()), style.candidate_role);
    step.addNotation("%", {constraints.cells});
    format = ",(%)%";
  }
  for (const HouseSet house_type : {kRows, kColumns, kBoxes}) {
    Frame frame;
    for (HouseSet remaining = house_type; remaining.any();) {
      const DigitSet digits = getDigits(constraints, remaining.front());
      HouseSet houses;
      for (const House house : remaining) {
        if (getDigits(constraints, house) == digits) houses.add(house);
      }
      remaining -= houses;
      if (digits.empty()) continue;
      frame.addMessage(style.house_key, {houses, digits})
          .addHighlight(houses, style.house_role)
          .addHighlight(get_candidates(getHouseCells(houses), digits), style.candidate_role);
      step.addNotation(std::exchange(format, ",(%)%"), {digits, houses});
    }
    if (frame.hasMessage()) step.frames.push_back(std::move(frame));
  }
}

}  // namespace

void explainSetPattern(Step& step, const Board& board, const SetPattern& pattern) {
  const auto& [shape, truths, links, digits, key_cells] = pattern;
  const MessageKeys& keys = kKeys[std::to_underlying(shape)];
  const CandidateSet required = truths.getCandidates(board);
  bool has_overlap = false;
  for (const Digit digit : kAllDigits) {
    for (const Cell cell : kAllCells) {
      const int truth_count = truths.countContaining({cell, digit});
      if (truth_count > links.countContaining({cell, digit})) {
        step.premises.absent_candidates.add({cell, digit});
      }
      has_overlap |= truth_count > 1 && required.contains({cell, digit});
    }
  }
  step.addNudge(keys.nudge, {digits});
  step.addNudge("sets.nudge", {required.getCells()});
  step.spotting.addMessage(keys.spotting, {digits, key_cells});
  step.addFrame(keys.opening, {digits, key_cells})
      .addHighlight(key_cells, Role::kFocus)
      .addHighlight(required, Role::kPattern);
  explainConstraints(step, truths, required, kTruthStyle);
  step.frames.back().addMessage("sets.truth-count", {truths.size()});
  step.addNotation(" \\ ");
  explainConstraints(step, links, required, kLinkStyle);
  step.frames.back().addMessage("sets.link-count", {links.size()});

  Frame& frame = step.frames.emplace_back()
                     .addHighlight(required, Role::kPattern)
                     .addHighlight(truths.cells, Role::kPattern)
                     .addHighlight(links.cells, Role::kSetB);
  for (const auto [cell, digit] : step.result.eliminations) {
    frame.addHighlight(links.houses[digit] & getHouses(cell), Role::kCover);
  }
  if (has_overlap) frame.addMessage("sets.overlap");
  frame.addMessage(links.size() == truths.size() ? "sets.rank-zero" : "sets.rank-one",
                   {truths.size(), links.size()});
  if (required.intersects(step.result.eliminations)) frame.addMessage("sets.inner");
  step.addConclusion();
}

}  // namespace unstuck
