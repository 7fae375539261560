// A bipartite matching by augmenting paths: each item gets an option of its own.
#pragma once

#include <array>

namespace unstuck {

// `Set` is a bit set of the options 0 to kOptionCount - 1. An item is the set of its options.
template <class Set, int kOptionCount>
struct Matching {
  // For each used option, the item that has it.
  std::array<Set, kOptionCount> items{};
  Set used{};

  // Returns false if the items would then have too few options.
  bool addItem(Set item) {
    Set visited;
    return augmentMatching(item, visited);
  }

 private:
  bool augmentMatching(Set item, Set& visited) {
    if (const Set unused = item - used; unused.any()) {
      used.add(unused.front());
      items[unused.front()] = item;
      return true;
    }
    const Set options = item - visited;
    visited |= item;
    for (const auto option : options) {
      if (!augmentMatching(items[option], visited)) continue;
      items[option] = item;
      return true;
    }
    return false;
  }
};

}  // namespace unstuck
