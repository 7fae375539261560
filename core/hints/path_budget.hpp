// Limits the nested nets in one call's sequence of steps, if the position has several solutions.
// Random marks on an empty grid can allow a hundred in a row, at tens of milliseconds each.
#pragma once

#include "hints/step_finder.hpp"

namespace unstuck {

inline constexpr Technique kNestedNet = getTechnique("nested-forcing-net");

class PathBudget {
 public:
  explicit PathBudget(const StepFinder& finder)
      : is_limited_(finder.getSearchBudget() == SearchBudget::kSmall) {}

  void recordStep(const Step& step) { net_count_ += step.technique == kNestedNet ? 1 : 0; }
  bool isExhausted() const { return is_limited_ && net_count_ >= kMaxNetCount; }

 private:
  static constexpr int kMaxNetCount = 12;

  bool is_limited_;
  int net_count_ = 0;
};

}  // namespace unstuck
