#include "techniques/house_positions.hpp"

#include "techniques/matching.hpp"

namespace unstuck {
namespace {

struct LockedSetSearch {
  const std::array<IndexSet, kGridSize>& options;
  int size;
  std::vector<LockedSet>& found;

  void extendSet(LockedSet set, IndexSet remaining) {
    const int missing = size - set.items.size();
    if (missing == 0) {
      addIfEliminating(set);
      return;
    }
    for (; remaining.size() >= missing;) {
      const int item = remaining.front();
      remaining.popFront();
      const IndexSet merged = set.options | options[item];
      if (merged.size() <= size) extendSet({set.items | IndexSet::of(item), merged}, remaining);
    }
  }

  void addIfEliminating(LockedSet set) {
    IndexSet other_options;
    for (const int item : IndexSet::all() - set.items) other_options |= options[item];
    if (set.options.size() == size && other_options.intersects(set.options)) found.push_back(set);
  }
};

}  // namespace

// In a perfect matching, the options that can be reached from one option through the matched items
// form a locked set. No locked set eliminates anything exactly if that reachability is symmetric.
bool mayHaveLockedSet(const std::array<IndexSet, kGridSize>& options) {
  Matching<IndexSet, kGridSize> matching;
  IndexSet all_options;
  for (const IndexSet choices : options) {
    if (choices.any() && !matching.addItem(choices)) return true;
    all_options |= choices;
  }
  if (matching.used != all_options) return true;
  std::array<IndexSet, kGridSize>& reachable = matching.items;
  for (const int middle : all_options) {
    const IndexSet beyond = reachable[middle];
    for (IndexSet& row : reachable) row |= row.contains(middle) ? beyond : IndexSet{};
  }
  while (all_options.any()) {
    const IndexSet component = reachable[all_options.front()];
    for (const int option : component) {
      if (reachable[option] != component) return true;
    }
    all_options -= component;
  }
  return false;
}

HousePositionTable buildHousePositionTable(Analysis& analysis) {
  const Board& board = analysis.getBoard();
  HousePositionTable table{};
  for (const Cell cell : board.getOpenCells()) {
    for (const Digit digit : board.getCandidates(cell)) {
      for (const HousePosition position : kHousePositions[cell])
        table[position.house][digit].add(position.index);
    }
  }
  return table;
}

void findLockedSets(const std::array<IndexSet, kGridSize>& options, int size,
                    std::vector<LockedSet>& found) {
  found.clear();
  unsigned small_items = 0;
  int open_count = 0;
  for (int item = 0; item < kGridSize; ++item) {
    const int count = options[item].size();
    open_count += count != 0 ? 1 : 0;
    small_items |= (count != 0 && count <= size ? 1U : 0U) << item;
  }
  if (open_count > size)
    LockedSetSearch{options, size, found}.extendSet({}, IndexSet::fromBits(small_items));
}

}  // namespace unstuck
