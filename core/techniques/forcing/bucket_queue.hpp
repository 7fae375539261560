// A priority queue for small integer priorities. Equal ones leave in the order of their arrival.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace unstuck {

template <class Element, int kPriorityCount>
class BucketQueue {
 public:
  // Empties the queue. From now on, it discards an element whose priority is `limit` or more.
  void reset(int limit) {
    limit_ = std::clamp(limit, 0, kPriorityCount);
    entries_.clear();
    std::fill_n(first_.begin(), limit_, kNone);
    size_ = 0;
    min_priority_ = limit_;
  }

  bool empty() const { return size_ == 0; }

  void push(const Element& element, int priority) {
    if (priority >= limit_) return;
    const int index = static_cast<int>(entries_.size());
    (first_[priority] == kNone ? first_[priority] : entries_[last_[priority]].next) = index;
    last_[priority] = index;
    entries_.push_back({element, kNone});
    ++size_;
    min_priority_ = std::min(min_priority_, priority);
  }

  Element pop() {
    assert(!empty());
    while (first_[min_priority_] == kNone) ++min_priority_;
    const Entry& entry = entries_[first_[min_priority_]];
    first_[min_priority_] = entry.next;
    --size_;
    return entry.element;
  }

 private:
  static constexpr int kNone = -1;
  struct Entry {
    Element element;
    int next;
  };

  std::vector<Entry> entries_;
  // For each priority, the ends of its list in `entries_`.
  std::array<int, kPriorityCount> first_{};
  std::array<int, kPriorityCount> last_{};
  int limit_ = 0;
  int size_ = 0;
  int min_priority_ = 0;
};

}  // namespace unstuck
