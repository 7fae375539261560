// Propagates naked and hidden singles from an assumption, breadth first, and records them.
#pragma once

#include <array>
#include <cstdint>

#include "techniques/forcing/proof.hpp"
#include "techniques/house_positions.hpp"

namespace unstuck {

// The options that each constraint has left. A satisfied constraint has both kSatisfied bits, so
// that it never looks like a single or a conflict.
class OptionTable {
 public:
  explicit OptionTable(Analysis& analysis) {
    const HousePositionTable& positions = analysis.memoize<buildHousePositionTable>();
    for (const Cell cell : kAllCells) bits_[cell] = analysis.getBoard().getCandidates(cell).bits;
    for (const House house : kAllHouses) {
      for (const Digit digit : kAllDigits)
        bits_[toConstraint(house, digit)] = positions[house][digit].bits;
    }
  }

  bool isUndecided(Candidate candidate) const {
    return (bits_[candidate.cell] & (kSatisfied | 1U << candidate.digit)) == 1U << candidate.digit;
  }

 private:
  friend class Propagation;
  static constexpr unsigned kSatisfied = 3U << kGridSize;
  std::array<std::uint16_t, kConstraintCount> bits_{};
};

class Propagation {
 public:
  // The queue is left unset: it is large, and written before it is read.
  // NOLINTNEXTLINE(*-member-init)
  Propagation(const OptionTable& options, Proof& proof, Candidate assumed)
      : options_(options), proof_(&proof) {
    proof.push_back({Inference::Kind::kAssume, assumed});
    placeDigit(assumed);
  }

  const OptionTable& getOptions() const { return options_; }
  bool hasConflict() const { return conflict_ >= 0; }

  // Places the next single. Returns false at a conflict, or when there is none.
  bool placeNextSingle() {
    while (!hasConflict() && head_ < tail_) {
      const Constraint constraint = queue_[head_++];
      const unsigned bits = options_.bits_[constraint];
      if ((bits & OptionTable::kSatisfied) != 0) continue;
      const Candidate forced = getOption(constraint, std::countr_zero(bits));
      proof_->push_back({Inference::Kind::kForce, forced, false, constraint});
      placeDigit(forced);
      return true;
    }
    return false;
  }

  // Places every single. Returns whether that ends in a conflict, which it records.
  bool propagateToConflict() {
    while (placeNextSingle()) {
    }
    if (hasConflict())
      proof_->push_back({Inference::Kind::kConflict, {}, false, Constraint(conflict_)});
    return hasConflict();
  }

  void eliminateCandidate(Candidate candidate);

 private:
  void placeDigit(Candidate candidate);
  void extendQueue(int tail);

  OptionTable options_;
  Proof* proof_;
  // A constraint is queued when it falls to one option, and again at none.
  std::array<Constraint, 2 * kConstraintCount + 1> queue_;
  int head_ = 0;
  int tail_ = 0;
  int conflict_ = -1;
};

}  // namespace unstuck
