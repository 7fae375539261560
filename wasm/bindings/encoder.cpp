#include "bindings/encoder.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "techniques/catalog.hpp"
#include "techniques/frame.hpp"

namespace unstuck::wasm {
namespace {

// Kept between calls, so that a call allocates nothing.
constinit std::vector<std::int32_t> result_buffer;

void writeDigitSets(Encoder& encoder, ValueType type, const Marks& sets) {
  encoder.writeType(type);
  for (const DigitSet digits : sets) encoder.writeWord(digits.bits);
}

}  // namespace

Encoder::Encoder() : words_(result_buffer.data()), capacity_(result_buffer.size()) {}

[[gnu::noinline]] void Encoder::growBuffer() {
  constexpr int kMinimumCapacity = 4096;
  capacity_ = std::max(2 * capacity_, kMinimumCapacity);
  result_buffer.resize(capacity_);
  words_ = result_buffer.data();
}

void Encoder::writeLiteral(const char* literal) { writeWord(getAddress(literal)); }

void Encoder::writeString(std::string_view text) {
  const int size = static_cast<int>(text.size());
  writeWord(size);
  std::memcpy(appendWords((size + 3) / 4), text.data(), size);
}

void Encoder::writeCandidates(const CandidateSet& candidates) {
  const int count_index = beginCount();
  const DigitSet digits = candidates.getDigits();
  CellSet cells;
  for (const Digit digit : digits) cells |= candidates[digit];
  for (const Cell cell : cells) {
    for (const Digit digit : digits) {
      if (!candidates.contains({cell, digit})) continue;
      incrementCount(count_index);
      writeWord(toIndex({cell, digit}));
    }
  }
}

void Encoder::writeType(ValueType type) { writeWord(std::to_underlying(type)); }

void Encoder::writeValue(ValueType type, int word) {
  writeType(type);
  writeWord(word);
}

List::List(Encoder& encoder) : encoder_(encoder) {
  encoder.writeType(ValueType::kList);
  count_index_ = encoder.beginCount();
}

Record::Record(Encoder& encoder) : encoder_(encoder) {
  encoder.writeType(ValueType::kRecord);
  count_index_ = encoder.beginCount();
}

void Record::writeKey(const char* key) {
  encoder_.incrementCount(count_index_);
  encoder_.writeLiteral(key);
}

void encode(Encoder& encoder, std::nullopt_t /*none*/) { encoder.writeType(ValueType::kNull); }

void encode(Encoder& encoder, bool value) {
  encoder.writeValue(ValueType::kBoolean, value ? 1 : 0);
}

void encode(Encoder& encoder, int value) { encoder.writeValue(ValueType::kInteger, value); }

void encode(Encoder& encoder, Tenths number) {
  encoder.writeValue(ValueType::kTenths, number.value);
}

void encode(Encoder& encoder, const char* literal) {
  encoder.writeValue(ValueType::kLiteral, getAddress(literal));
}

void encode(Encoder& encoder, std::string_view text) {
  encoder.writeType(ValueType::kString);
  encoder.writeString(text);
}

void encode(Encoder& encoder, const Error& error) {
  encoder.writeValue(ValueType::kError, getAddress(error.code));
  encoder.writeWord(static_cast<int>(error.message.size()));
  for (const char* literal : error.message) encoder.writeLiteral(literal);
}

void encode(Encoder& encoder, Digit digit) { encode(encoder, toGridValue(digit)); }

void encode(Encoder& encoder, Technique technique) {
  encode(encoder, getCatalogEntry(technique).id);
}

void encode(Encoder& encoder, CellSet cells) {
  encoder.writeValue(ValueType::kIntegerList, cells.size());
  for (const Cell cell : cells) encoder.writeWord(cell);
}

void encode(Encoder& encoder, const CandidateSet& candidates) {
  encoder.writeType(ValueType::kCandidateList);
  encoder.writeCandidates(candidates);
}

void encode(Encoder& encoder, const CandidateGrid& grid) {
  writeDigitSets(encoder, ValueType::kCandidateGrid, grid.digits);
}

void encode(Encoder& encoder, const Grid& grid) {
  std::array<char, kCellCount> text{};
  std::ranges::transform(grid, text.begin(), [](int value) { return ".123456789"[value]; });
  encode(encoder, std::string_view(text));
}

void encode(Encoder& encoder, const Marks& marks) {
  writeDigitSets(encoder, ValueType::kMarks, marks);
}

void encode(Encoder& encoder, const Position& position) {
  Record(encoder)
      .add("givens", position.givens)
      .add("placed", position.placed)
      .add("marks", position.marks);
}

}  // namespace unstuck::wasm
