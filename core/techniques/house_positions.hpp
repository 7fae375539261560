// The candidate cells of each digit in each house, as nine bits, and the search for locked sets
// over such bits.
#pragma once

#include <array>

#include "techniques/analysis.hpp"

namespace unstuck {

using HousePositionTable =
    std::array<std::array<IndexSet, kGridSize>, kHouseCount>;  // by house, then digit

HousePositionTable buildHousePositionTable(Analysis& analysis);

// A cell's index within a house. kHousePositions lists its row, column and box.
struct HousePosition {
  House house;
  std::uint8_t index;
};
inline constexpr auto kHousePositions = [] {
  std::array<std::array<HousePosition, 3>, kCellCount> positions{};
  for (const House house : kAllHouses) {
    for (std::uint8_t index = 0; index < kGridSize; ++index) {
      positions[getHouseCell(house, index)][house / kGridSize] = {house, index};
    }
  }
  return positions;
}();

// The candidates of each cell of a house, by its index.
inline std::array<IndexSet, kGridSize> getDigitsByCell(const Board& board, House house) {
  std::array<IndexSet, kGridSize> digits;
  for (int index = 0; index < kGridSize; ++index) {
    digits[index] = {board.getCandidates(getHouseCell(house, index)).bits};
  }
  return digits;
}

// The digits that have one candidate cell in `house`.
inline DigitSet findHiddenSingleDigits(const Board& board, House house) {
  DigitSet once;
  DigitSet twice;
#pragma GCC unroll 9
  for (int index = 0; index < kGridSize; ++index) {
    const DigitSet digits = board.getCandidates(getHouseCell(house, index));
    twice |= once & digits;
    once |= digits;
  }
  return once - twice;
}

// `size` items that have only `size` options between them, and so take them all. Cells with their
// digits make a naked subset, digits with their cells a hidden one, lines with their cells a fish.
struct LockedSet {
  IndexSet items;
  IndexSet options;
};

// False only if no locked set, of any size, takes an option from some other item. It is several
// times faster than a search for the sets.
bool mayHaveLockedSet(const std::array<IndexSet, kGridSize>& options);

// Replaces `found` with every locked set of this size that takes an option from some other item.
void findLockedSets(const std::array<IndexSet, kGridSize>& options, int size,
                    std::vector<LockedSet>& found);

}  // namespace unstuck
