#include "techniques/frame.hpp"

#include <algorithm>
#include <utility>

namespace unstuck {

using ItemKind = Frame::Item::Kind;

Argument::Argument(int number)
    : kind(Kind::kNumber), bits{Lanes{static_cast<std::uint64_t>(number), 0}} {}
Argument::Argument(Cell cell) : Argument(CellSet::of(cell)) {}
Argument::Argument(CellSet cells) : kind(Kind::kCellList), bits(cells) {}
Argument::Argument(Digit single_digit) : Argument(DigitSet::of(single_digit)) {}
Argument::Argument(DigitSet digits) : kind(Kind::kDigitList), bits{Lanes{digits.bits, 0}} {}
Argument::Argument(House house) : Argument(HouseSet::of(house)) {}
Argument::Argument(HouseSet houses) : kind(Kind::kHouseList), bits{Lanes{houses.bits, 0}} {}
Argument::Argument(Kind argument_kind, const CandidateSet& candidates)
    : kind(argument_kind), set(&candidates) {}
Argument::Argument(Kind argument_kind, const Node& node)
    : kind(argument_kind), bits(node.cells), digit(node.digit) {}

[[gnu::noinline, gnu::flatten]] void Frame::growCapacity() {
  constexpr std::size_t kInitialCapacity = 24;
  items_.reserve(std::max(kInitialCapacity, 2 * items_.size()));
}

[[gnu::always_inline]] inline void Frame::addItem(ItemKind kind, int value, int tag,
                                                  const char* key) {
  if (items_.size() == items_.capacity()) [[unlikely]]
    growCapacity();
  // Removes the reallocation from `push_back`.
  if (items_.data() + items_.size() >= items_.data() + items_.capacity()) std::unreachable();
  items_.push_back({kind, static_cast<std::uint8_t>(tag), static_cast<std::uint16_t>(value), key});
}

[[gnu::noinline]] void Frame::addItems(ItemKind kind, const CandidateSet& candidates) {
  for (const Candidate candidate : candidates) addItem(kind, toIndex(candidate));
}

std::uint16_t& Frame::getHighlightCount(ItemKind kind) {
  return highlight_counts_[std::to_underlying(kind) - std::to_underlying(ItemKind::kCell)];
}

[[gnu::noinline]] void Frame::setRole(ItemKind kind, int value, Role role, bool may_exist) {
  if (may_exist) {
    for (Item& item : items_) {
      if (item.value == value && item.kind == kind) {
        item.tag = static_cast<std::uint8_t>(role);
        return;
      }
    }
  }
  addItem(kind, value, static_cast<int>(role));
  ++getHighlightCount(kind);
}

void Frame::setRoles(ItemKind kind, CellSet values, Role role) {
  const bool may_exist = getHighlightCount(kind) > 0;
  for (const int value : values) setRole(kind, value, role, may_exist);
}

Frame& Frame::addMessage(const char* key, Arguments arguments) {
  const std::size_t initial_size = items_.size();
  for (const Argument& argument : arguments) {
    if (argument.set != nullptr) {
      addItems(ItemKind::kValue, *argument.set);
    } else if (argument.kind == Argument::Kind::kNumber) {
      addItem(ItemKind::kValue, static_cast<int>(argument.bits.bits[0]));
    } else {
      const bool has_digit = argument.kind >= Argument::Kind::kCandidates;
      for (const Cell bit : argument.bits) {
        addItem(ItemKind::kValue, has_digit ? toIndex({bit, argument.digit}) : bit);
      }
    }
    addItem(ItemKind::kArgument, 0, static_cast<int>(argument.kind));
  }
  addItem(ItemKind::kSentence, 0, 0, key);
  text_item_count_ += items_.size() - initial_size;
  return *this;
}

Frame& Frame::addHighlight(CellSet cells, Role role) {
  setRoles(ItemKind::kCell, cells, role);
  return *this;
}

Frame& Frame::addHighlight(Cell cell, Role role) {
  setRole(ItemKind::kCell, cell, role);
  return *this;
}

Frame& Frame::addHighlight(HouseSet houses, Role role) {
  setRoles(ItemKind::kHouse, {Lanes{houses.bits, 0}}, role);
  return *this;
}

Frame& Frame::addHighlight(House house, Role role) {
  setRole(ItemKind::kHouse, house, role);
  return *this;
}

Frame& Frame::addHighlight(const CandidateSet& candidates, Role role) {
  const bool may_exist = getHighlightCount(ItemKind::kCandidate) > 0;
  for (const Candidate candidate : candidates) {
    setRole(ItemKind::kCandidate, toIndex(candidate), role, may_exist);
  }
  return *this;
}

Frame& Frame::addHighlight(const Node& node, Role role) {
  const bool may_exist = getHighlightCount(ItemKind::kCandidate) > 0;
  for (const Cell cell : node.cells) {
    setRole(ItemKind::kCandidate, toIndex({cell, node.digit}), role, may_exist);
  }
  return *this;
}

Frame& Frame::addLink(const CandidateSet& from, const CandidateSet& to, bool strong) {
  addItems(ItemKind::kLinkFrom, from);
  addItems(ItemKind::kLinkTo, to);
  addItem(ItemKind::kLink, 0, strong ? 1 : 0);
  return *this;
}

Frame& Frame::addLink(const Node& from, const Node& to, bool strong) {
  return addLink(from.getCandidates(), to.getCandidates(), strong);
}

Frame& Frame::addGhosts(const CandidateSet& candidates) {
  addItems(ItemKind::kGhost, candidates);
  return *this;
}

Frame& Frame::addAlternateGhosts(const CandidateSet& candidates) {
  addItems(ItemKind::kAlternate, candidates);
  return *this;
}

Frame& Frame::appendToSequence(Candidate candidate) {
  addItem(ItemKind::kSequence, toIndex(candidate));
  return *this;
}

CandidateSet Frame::getCandidates() const {
  CandidateSet drawn;
  for (const Item item : items_) {
    if (item.kind == ItemKind::kCandidate) drawn.add(toCandidate(item.value));
  }
  return drawn;
}

Frame& Frame::copyDrawing(const Frame& other, Areas areas) {
  const ItemKind first = areas == Areas::kKeep ? ItemKind::kCell : ItemKind::kCandidate;
  const bool was_empty = items_.empty();
  for (const Item& item : other.items_) {
    if (item.kind < first || item.kind == ItemKind::kGhost || item.kind == ItemKind::kAlternate)
      continue;
    if (was_empty || item.kind > ItemKind::kCandidate) {
      addItem(item.kind, item.value, item.tag);
      if (item.kind <= ItemKind::kCandidate) ++getHighlightCount(item.kind);
    } else {
      setRole(item.kind, item.value, static_cast<Role>(item.tag));
    }
  }
  return *this;
}

}  // namespace unstuck
