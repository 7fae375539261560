#include "techniques/notation.hpp"

#include <array>
#include <span>

namespace unstuck {
namespace {

using Item = Frame::Item;

// Appends the one-based number of each set bit.
void appendNumbers(std::string& text, unsigned bits) {
  for (const int index : IndexSet::fromBits(bits)) text += static_cast<char>('1' + index);
}

// std::to_string would add a kilobyte to the module.
void appendDecimal(std::string& text, int number) {
  if (number >= 10) appendDecimal(text, number / 10);
  text += static_cast<char>('0' + number % 10);
}

// Removes from `cells` the rows that have the same columns as the first row, and appends them.
void appendCellBlock(std::string& text, CellSet& cells) {
  std::array<IndexSet, kGridSize> columns_by_row{};
  for (const Cell cell : cells) columns_by_row[getRow(cell)].add(cell % kGridSize);
  const IndexSet columns = columns_by_row[getRow(cells.front())];
  HouseSet rows;
  for (const House row : kRows) {
    if (columns_by_row[row] == columns) rows.add(row);
  }
  text += 'r';
  appendNumbers(text, rows.bits);
  text += 'c';
  appendNumbers(text, columns.bits);
  cells -= getHouseCells(rows);
}

void appendCells(std::string& text, CellSet cells) {
  while (cells.any()) {
    appendCellBlock(text, cells);
    if (cells.any()) text += ',';
  }
}

void appendHouses(std::string& text, unsigned bits) {
  for (const char letter : {'r', 'c', 'b'}) {
    const unsigned of_kind = bits & IndexSet::all().bits;
    if (of_kind != 0) text += letter;
    appendNumbers(text, of_kind);
    bits >>= kGridSize;
  }
}

void appendCandidates(std::string& text, std::span<const Item> values) {
  CandidateSet candidates;
  for (const Item item : values) candidates.add(toCandidate(item.value));
  for (DigitSet remaining = candidates.getDigits(); remaining.any();) {
    const CellSet cells = candidates[remaining.front()];
    DigitSet digits;
    for (const Digit digit : remaining) {
      if (candidates[digit] == cells) digits.add(digit);
    }
    remaining -= digits;
    text += '(';
    appendNumbers(text, digits.bits);
    text += ')';
    appendCells(text, cells);
    if (remaining.any()) text += ',';
  }
}

void appendArgument(std::string& text, Argument::Kind kind, std::span<const Item> values) {
  if (kind == Argument::Kind::kNumber) {
    appendDecimal(text, values.front().value);
  } else if (kind == Argument::Kind::kCellList) {
    CellSet cells;
    for (const Item item : values) cells.add(Cell(item.value));
    appendCells(text, cells);
  } else if (kind == Argument::Kind::kDigitList || kind == Argument::Kind::kHouseList) {
    unsigned bits = 0;
    for (const Item item : values) bits |= 1U << item.value;
    (kind == Argument::Kind::kDigitList ? appendNumbers : appendHouses)(text, bits);
  } else {
    appendCandidates(text, values);
  }
}

void appendPattern(std::string& text, const Frame& notation) {
  const Item* next = notation.getItems().data();
  for (const Item& sentence : notation.getItems()) {
    if (sentence.kind != Item::Kind::kSentence) continue;
    for (const char* format = sentence.key; *format != 0; ++format) {
      if (*format != '%') {
        text += *format;
        continue;
      }
      const Item* const first = next;
      while (next->kind == Item::Kind::kValue) ++next;
      appendArgument(text, static_cast<Argument::Kind>(next->tag), {first, next});
      ++next;
    }
    ++next;  // the kSentence item
  }
}

// A placement implies the eliminations that come with it, so they are omitted.
void appendResult(std::string& text, const StepResult& result) {
  const bool is_placement = result.placements.any();
  const CandidateSet& candidates = is_placement ? result.placements : result.eliminations;
  const char* separator = "";
  for (const Digit digit : candidates.getDigits()) {
    for (CellSet cells = candidates[digit]; cells.any(); separator = ", ") {
      text += separator;
      appendCellBlock(text, cells);
      text += is_placement ? "=" : "<>";
      appendNumbers(text, 1U << digit);
    }
  }
}

// Singles are most of the steps of a solve.
std::string formatPlacement(Candidate placement) {
  const auto to_character = [](int index) { return static_cast<char>('1' + index); };
  const auto [cell, digit] = placement;
  return {'r', to_character(cell / kGridSize),
          'c', to_character(cell % kGridSize),
          '=', to_character(digit)};
}

}  // namespace

std::string formatNotation(const Step& step) {
  const CandidateSet& placements = step.result.placements;
  const DigitSet digits = placements.getDigits();
  if (!step.notation.hasMessage() && digits.size() == 1 && placements[digits.front()].size() == 1) {
    return formatPlacement({placements[digits.front()].front(), digits.front()});
  }
  std::string text;
  appendPattern(text, step.notation);
  if (!text.empty()) text += " => ";
  appendResult(text, step.result);
  return text;
}

}  // namespace unstuck
