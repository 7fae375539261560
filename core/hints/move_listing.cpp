#include "hints/move_listing.hpp"

#include <algorithm>
#include <utility>

namespace unstuck {
namespace {

constexpr int kFrameCost = 8;
// Finding a step's cells on the board takes about as long as reading a frame.
constexpr int kStepCost = kFrameCost;
// Lower-rated techniques are better known. The whole scale is worth about one frame.
constexpr int kRatingPerCostUnit = 8;
// Most frames of these are the same argument every time, so a player reads them quickly.
constexpr TechniqueSet kFamiliarTechniques =
    kRectangleTechniques | TechniqueSet::fromIds({"bug-plus-1"});
constexpr int kFamiliarDiscount = 3 * kFrameCost / 2;

// Slow to search, and nearly always matched by a chain that is no longer.
constexpr TechniqueSet kFallbackTechniques = TechniqueSet::fromIds(
    {"deadly-chain", "almost-hidden-sets", "broken-wing", "bivalue-oddagon", "sue-de-coq",
     "franken-x-wing", "finned-franken-x-wing", "franken-swordfish", "finned-franken-swordfish",
     "franken-jellyfish", "finned-franken-jellyfish", "mutant-fish", "kraken-fish", "template",
     "als-chain"});
constexpr TechniqueSet kRegularTechniques =
    TechniqueSet::all() - kBasicTechniques - kFallbackTechniques - kLastResortTechniques;

// No forcing step is listed for a candidate that a move of at most this many frames removes.
constexpr int kMaxShortFrameCount = 7;

class MoveListing {
 public:
  MoveListing(const StepFinder& finder, const BasicPropagator& propagator, const Board& state,
              Rating limit)
      : finder_(finder),
        propagator_(propagator),
        analysis_(finder.createAnalysis(state)),
        limit_(limit),
        forcing_targets_(state.getCandidates()) {}

  void addMoves(Technique technique) {
    if (getCatalogEntry(technique).rating > limit_) return;
    const bool is_forcing = getCatalogEntry(technique).family == Family::kForcing;
    if (is_forcing) updateForcingTargets();
    std::vector<Step> steps;
    finder_.appendSteps(analysis_, technique, CollectionMode::kPerCandidate, Explain::kYes, steps,
                        is_forcing ? &forcing_targets_ : nullptr);
    for (Step& step : steps) {
      Move move(std::move(step));
      if (move.rating > limit_) continue;
      const auto equal = std::ranges::find_if(
          moves, [&](const Move& other) { return other.step.result == move.step.result; });
      if (equal == moves.end()) {
        moves.push_back(std::move(move));
      } else if (move.cost < equal->cost) {
        *equal = std::move(move);
      }
    }
  }

  std::vector<Move> moves;

 private:
  void updateForcingTargets() {
    for (; applied_move_count_ < std::ssize(moves); ++applied_move_count_) {
      const Step& step = moves[applied_move_count_].step;
      if (std::ssize(step.frames) <= kMaxShortFrameCount &&
          step.result.getDecidedCandidates().intersects(forcing_targets_)) {
        forcing_targets_ &=
            propagator_.applyResult(analysis_.getBoard(), step.result).getCandidates();
      }
    }
  }

  const StepFinder& finder_;
  const BasicPropagator& propagator_;
  Analysis analysis_;
  Rating limit_;
  // What no short move among the first `applied_move_count_` removes.
  CandidateSet forcing_targets_;
  int applied_move_count_ = 0;
};

}  // namespace

Move::Move(Step explained_step)
    : step(std::move(explained_step)),
      rating(getRating(step)),
      cost(kStepCost + kFrameCost * static_cast<int>(step.frames.size()) +
           rating / kRatingPerCostUnit -
           (kFamiliarTechniques.contains(step.technique) ? kFamiliarDiscount : 0)) {}

std::vector<Move> listMoves(const StepFinder& finder, const BasicPropagator& propagator,
                            const Board& state, Rating limit) {
  MoveListing listing(finder, propagator, state, limit);
  for (const Technique technique : getHintOrder()) {
    if (kRegularTechniques.contains(technique)) listing.addMoves(technique);
    if (kImmediateTechniques.contains(technique) && !listing.moves.empty()) break;
  }
  for (const TechniqueSet techniques : {kFallbackTechniques, kLastResortTechniques}) {
    for (const Technique technique : getHintOrder()) {
      if (techniques.contains(technique) && listing.moves.empty()) listing.addMoves(technique);
    }
  }
  return std::move(listing.moves);
}

}  // namespace unstuck
