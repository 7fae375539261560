#include "techniques/house_positions.hpp"

#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "generator/random.hpp"

namespace unstuck {
namespace {

bool hasLockedSet(const std::array<IndexSet, kGridSize>& options) {
  std::vector<LockedSet> found;
  for (int size = 1; size < kGridSize && found.empty(); ++size)
    findLockedSets(options, size, found);
  return !found.empty();
}

// `item_count` items, each of which has its own option and a random subset of the others'.
std::array<IndexSet, kGridSize> createSolvableOptions(int item_count, Random& random) {
  std::array<IndexSet, kGridSize> options{};
  const int offset = random.nextInt(kGridSize);
  for (int item = 0; item < item_count; ++item) {
    for (int other = 0; other < item_count; ++other) {
      if (other != (item + 1) % item_count && random.nextInt(5) >= 2) continue;
      options[item].add((other + offset) % kGridSize);
    }
  }
  return options;
}

TEST(LockedSets, TheFilterAgreesWithTheSearch) {
  Random random(1);
  std::array<int, 2> counts{};
  for (int trial = 0; trial < 5000; ++trial) {
    const auto options = createSolvableOptions(1 + random.nextInt(kGridSize), random);
    const bool expected = hasLockedSet(options);
    ASSERT_EQ(mayHaveLockedSet(options), expected) << "trial " << trial;
    ++counts[expected ? 1 : 0];
  }
  EXPECT_GT(counts[0], 500);
  EXPECT_GT(counts[1], 500);
}

TEST(LockedSets, TheFilterPassesItemsThatHaveTooFewOptions) {
  const IndexSet pair = IndexSet::fromBits(0b11);
  EXPECT_TRUE(mayHaveLockedSet({pair, pair, pair}));
}

}  // namespace
}  // namespace unstuck
