// One thought of an explanation, as data: message keys with arguments, and evidence tagged by role.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "grid/candidate_set.hpp"

namespace unstuck {

struct Isomorphism;

enum class Role : std::uint8_t {
  kPattern,
  kFocus,
  kBlocker,
  kSetA,
  kSetB,
  kFault,
  kBase,
  kCover,
  kExtra,
  kOn,
  kOff,
  kColorA,
  kColorB,
  kColorC,
  kColorD,
  kPlace,
  kEliminate,
  kSetC,
  kEither,  // at least one of the candidates with this role is true
};

// The claim that one of the cells holds the digit.
struct Node {
  CellSet cells;
  Digit digit{};

  static Node of(Candidate candidate) { return {CellSet::of(candidate.cell), candidate.digit}; }
  CandidateSet getCandidates() const { return {cells, digit}; }
  friend bool operator==(const Node&, const Node&) = default;
};

// A value in a sentence. The conversions are implicit, so that arguments read as a plain list.
// NOLINTBEGIN(google-explicit-constructor)
struct Argument {
  enum class Kind : std::uint8_t {
    kNumber,
    kCellList,
    kDigitList,
    kHouseList,
    kCandidates,  // "5 in r1c2"
    kRemovals,    // "5 from r1c2"
    kSomeTrue,    // "5 is in r1c2 or r1c3"
    kNoneTrue,    // "5 is not in r1c2 or r1c3"
  };

  Argument(int number);
  Argument(Cell cell);
  Argument(CellSet cells);
  Argument(Digit single_digit);
  Argument(DigitSet digits);
  Argument(House house);
  Argument(HouseSet houses);
  Argument(Kind argument_kind, const CandidateSet& candidates);
  Argument(Kind argument_kind, const Node& node);
  Argument(const CandidateSet& candidates) : Argument(Kind::kCandidates, candidates) {}

  Kind kind;
  // A number, cells, digits, houses, or the cells of `digit`.
  CellSet bits;
  Digit digit{};
  // Set when the value is a whole set of candidates.
  const CandidateSet* set = nullptr;
};
// NOLINTEND(google-explicit-constructor)

using Arguments = std::initializer_list<Argument>;

// A candidate as one number.
constexpr int toIndex(Candidate candidate) { return candidate.cell * kGridSize + candidate.digit; }
constexpr Candidate toCandidate(int index) {
  return {Cell(index / kGridSize), Digit(index % kGridSize)};
}

// A frame is a flat list of items, so that copying one to build on it is cheap.
class Frame {
 public:
  struct Item {
    enum class Kind : std::uint8_t {
      kSentence,   // has a `key`; its arguments come before it
      kValue,      // value: one member of the next argument
      kArgument,   // tag: an Argument::Kind; its values come before it
      kCell,       // tag: a Role
      kHouse,      // tag: a Role
      kCandidate,  // tag: a Role
      kLinkFrom,   // value: a candidate at the start of the next link
      kLinkTo,     // value: a candidate at its end
      kLink,       // tag: 1 if strong
      kGhost,
      kAlternate,
      kSequence,  // value: the next candidate in the order of a proof
    };
    Kind kind;
    std::uint8_t tag;
    std::uint16_t value;
    const char* key;

    bool isText() const { return kind < Kind::kCell; }
  };

  // Adds a sentence. The key must be a literal: it is kept by address.
  Frame& addMessage(const char* key, Arguments arguments = {});

  // A cell, house or candidate has one role: the last that it was given.
  Frame& addHighlight(CellSet cells, Role role);
  Frame& addHighlight(Cell cell, Role role);
  Frame& addHighlight(HouseSet houses, Role role);
  Frame& addHighlight(House house, Role role);
  Frame& addHighlight(const CandidateSet& candidates, Role role);
  Frame& addHighlight(const Node& node, Role role);
  Frame& addLink(const CandidateSet& from, const CandidateSet& to, bool strong);
  Frame& addLink(const Node& from, const Node& to, bool strong);
  Frame& addGhosts(const CandidateSet& candidates);
  Frame& addAlternateGhosts(const CandidateSet& candidates);

  // Gives the candidate the next order number, from 1.
  Frame& appendToSequence(Candidate candidate);

  // Draws another frame's candidates and links too, and if asked its cells and houses.
  enum class Areas : bool { kDrop, kKeep };
  Frame& copyDrawing(const Frame& other, Areas areas);

  // The same frame on the isomorphic board.
  Frame transform(const Isomorphism& isomorphism) const;

  // Every candidate that is drawn.
  CandidateSet getCandidates() const;
  // How many cells, houses and candidates are highlighted.
  const std::array<std::uint16_t, 3>& getHighlightCounts() const { return highlight_counts_; }
  const std::vector<Item>& getItems() const { return items_; }
  int getTextItemCount() const { return text_item_count_; }
  bool hasMessage() const { return text_item_count_ > 0; }

 private:
  void addItem(Item::Kind kind, int value, int tag = 0, const char* key = nullptr);
  void growCapacity();
  void addItems(Item::Kind kind, const CandidateSet& candidates);
  std::uint16_t& getHighlightCount(Item::Kind kind);
  // Without `may_exist`, the caller knows that the value has no role yet.
  void setRole(Item::Kind kind, int value, Role role, bool may_exist = true);
  void setRoles(Item::Kind kind, CellSet values, Role role);

  std::vector<Item> items_;
  std::uint16_t text_item_count_ = 0;
  std::array<std::uint16_t, 3> highlight_counts_{};
};

}  // namespace unstuck
