#include "techniques/forcing/propagation.hpp"

namespace unstuck {
namespace {

// A cell's option in the constraints of one of its houses.
struct HouseOption {
  // The constraint of the first digit.
  std::uint16_t first_constraint;
  // Every bit but the cell's.
  std::uint16_t other_bits;
};
constexpr auto kHouseOptions = [] {
  std::array<std::array<HouseOption, 4>, kCellCount> options{};
  for (const Cell cell : kAllCells) {
    for (const auto [house, index] : kHousePositions[cell]) {
      options[cell][house / kGridSize] = {toConstraint(house, Digit{}),
                                          static_cast<std::uint16_t>(~(1U << index))};
    }
  }
  return options;
}();

// Removes options, and queues each constraint that is left with one or none.
struct OptionRemover {
  std::uint16_t* options;
  Constraint* tail;

  void removeOption(unsigned constraint, unsigned other_bits) {
    const unsigned bits = options[constraint] &= other_bits;
    *tail = Constraint(constraint);
    tail += (bits & (bits - 1)) == 0 ? 1 : 0;
  }
  void removeFromCell(Cell cell, Digit digit) { removeOption(cell, ~(1U << digit)); }
  void removeFromHouses(Cell cell, Digit digit) {
    const auto& [row, column, box, padding] = kHouseOptions[cell];
    removeOption(row.first_constraint + digit, row.other_bits);
    removeOption(column.first_constraint + digit, column.other_bits);
    removeOption(box.first_constraint + digit, box.other_bits);
  }
};

}  // namespace

void Propagation::eliminateCandidate(Candidate candidate) {
  OptionRemover remover{options_.bits_.data(), &queue_[tail_]};
  remover.removeFromCell(candidate.cell, candidate.digit);
  remover.removeFromHouses(candidate.cell, candidate.digit);
  extendQueue(static_cast<int>(remover.tail - queue_.data()));
}

void Propagation::placeDigit(Candidate candidate) {
  const auto [cell, digit] = candidate;
  auto& bits = options_.bits_;
  OptionRemover remover{bits.data(), &queue_[tail_]};
  const DigitSet other_digits = DigitSet{bits[cell]}.without(digit);
  bits[cell] = OptionTable::kSatisfied;
  // The candidate cells of the digit, by their indexes in the row, the column and the box.
  unsigned peers = 0;
  for (int kind = 0; kind < 3; ++kind) {
    const auto [first_constraint, other_bits] = kHouseOptions[cell][kind];
    std::uint16_t& house_bits = bits[first_constraint + digit];
    peers |= (house_bits & other_bits) << kind * kGridSize;
    house_bits = OptionTable::kSatisfied;
  }
  for (const Digit other : other_digits) remover.removeFromHouses(cell, other);
  // The box repeats the cells that it shares with the row and the column.
  const unsigned box_index = kHousePositions[cell][2].index;
  peers &= ~((0007U << box_index / 3 * 3 | 0111U << box_index % 3) << 2 * kGridSize);
  for (; peers != 0; peers &= peers - 1) {
    const unsigned bit = std::countr_zero(peers);
    const unsigned kind = bit / kGridSize;
    const Cell peer = getHouseCell(kHousePositions[cell][kind].house, bit - kind * kGridSize);
    remover.removeFromCell(peer, digit);
    remover.removeFromHouses(peer, digit);
  }
  extendQueue(static_cast<int>(remover.tail - queue_.data()));
}

// Takes the constraints up to `tail` into the queue. The last that has no option is the conflict.
void Propagation::extendQueue(int tail) {
  for (; tail_ < tail; ++tail_) {
    if (options_.bits_[queue_[tail_]] == 0) conflict_ = queue_[tail_];
  }
}

}  // namespace unstuck
