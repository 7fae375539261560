// Serialises a call's result as self-describing 32-bit words, which src/engine/decoder.js turns
// into plain data. A tree of `emscripten::val` costs about 6 µs a result; an easy puzzle is counted
// in 0.5 µs. To make a type encodable, overload `encode` for it in this namespace.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>

#include "bindings/enum_names.hpp"
#include "grid/candidate_set.hpp"
#include "grid/position.hpp"
#include "techniques/technique.hpp"

namespace unstuck::wasm {

// The first word of a value, and the words that follow it. The decoder looks each up by name.
// A list is a count and then its items, and a literal is the address of a static C string.
enum class ValueType : std::uint8_t {
  kNull,
  kBoolean,        // 0 or 1
  kInteger,        // the number
  kTenths,         // ten times the number
  kLiteral,        // a literal
  kString,         // a byte count, then UTF-8 padded to whole words
  kList,           // a list of values
  kRecord,         // a list of pairs: the key as a literal, and a value
  kError,          // the code as a literal, then the message as a list of literals
  kIntegerList,    // a list of numbers
  kCandidateList,  // a list of candidate indices
  kCandidateGrid,  // 81 digit sets
  kMarks,          // 81 digit sets, the empty one meaning null
  kUniqueness,     // the status as a literal, then the solution count
  kFrame,          // a frame; see `writeFrame` in frames.hpp
  kText,           // a text; see `writeText`
  kPreviousSpans,  // no words: the spans of the last text
  kStep,           // see `writeStep` in steps.cpp
  kStepHint,       // the mark style and a message key as literals, then a step
};

inline int getAddress(const void* pointer) {
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(pointer));
}

// Writes to the one result buffer, from its start. The words stay valid until the next Encoder.
class Encoder {
 public:
  Encoder();

  [[gnu::always_inline]] void writeWord(int word) {
    if (size_ == capacity_) [[unlikely]]
      growBuffer();
    words_[size_++] = word;
  }
  // Returns room for `count` words, which is valid until the next write.
  [[gnu::always_inline]] std::int32_t* appendWords(int count) {
    while (size_ + count > capacity_) growBuffer();
    size_ += count;
    return words_ + size_ - count;
  }
  void writeLiteral(const char* literal);
  // The words of a kString and of a kCandidateList, which is in order of cell and then digit.
  void writeString(std::string_view text);
  void writeCandidates(const CandidateSet& candidates);
  void writeType(ValueType type);
  void writeValue(ValueType type, int word);

  // Writes the count of a list as 0, and returns its index for `incrementCount`.
  [[gnu::always_inline]] int beginCount() {
    writeWord(0);
    return size_ - 1;
  }
  [[gnu::always_inline]] void incrementCount(int count_index) { ++words_[count_index]; }

  // Returns the address of the words, and sets `result_word_count`.
  int finishResult() const {
    result_word_count = size_;
    return getAddress(words_);
  }

  static constinit inline int result_word_count = 0;

 private:
  void growBuffer();

  std::int32_t* words_;
  int size_ = 0;
  int capacity_;
};

// A number with one decimal place.
struct Tenths {
  int value;
};

// Makes the call throw a SudokuError. The message is the concatenation of its literals.
struct Error {
  const char* code;
  std::initializer_list<const char*> message;
};

// The candidates of each cell. Unlike in `Marks`, an empty set is an empty array.
struct CandidateGrid {
  Marks digits;
};

void encode(Encoder& encoder, std::nullopt_t none);
void encode(Encoder& encoder, bool value);
void encode(Encoder& encoder, int value);
void encode(Encoder& encoder, Tenths number);
// `literal` must have static storage: the decoder caches its text by address.
void encode(Encoder& encoder, const char* literal);
void encode(Encoder& encoder, std::string_view text);
void encode(Encoder& encoder, const Error& error);
void encode(Encoder& encoder, Digit digit);
// As its id.
void encode(Encoder& encoder, Technique technique);
void encode(Encoder& encoder, CellSet cells);
// In order of cell, then digit.
void encode(Encoder& encoder, const CandidateSet& candidates);
void encode(Encoder& encoder, const CandidateGrid& grid);
void encode(Encoder& encoder, const Grid& grid);
void encode(Encoder& encoder, const Marks& marks);
void encode(Encoder& encoder, const Position& position);

void encode(Encoder& encoder, ScopedEnum auto value) { encode(encoder, getEnumName(value)); }

// Encodes a value that needs no type of its own: `[&](Encoder& encoder) { Record(encoder)...; }`.
void encode(Encoder& encoder, const std::invocable<Encoder&> auto& write_value) {
  write_value(encoder);
}

template <class Value>
void encode(Encoder& encoder, const std::optional<Value>& value) {
  if (value) {
    encode(encoder, *value);
  } else {
    encode(encoder, std::nullopt);
  }
}

// Encodes an array, one item at a time.
class List {
 public:
  explicit List(Encoder& encoder);

  void add(const auto& item) {
    encoder_.incrementCount(count_index_);
    encode(encoder_, item);
  }

 private:
  Encoder& encoder_;
  int count_index_;
};

template <std::ranges::sized_range Range>
  requires(!std::convertible_to<Range, std::string_view>)
void encode(Encoder& encoder, const Range& items) {
  List list(encoder);
  for (const auto& item : items) list.add(item);
}

// Encodes an object, one field at a time.
class Record {
 public:
  explicit Record(Encoder& encoder);
  // Continues a value whose type and other words have been written.
  static Record appendTo(Encoder& encoder) { return {encoder, encoder.beginCount()}; }

  // `key` must have static storage.
  Record& add(const char* key, const auto& value) {
    writeKey(key);
    encode(encoder_, value);
    return *this;
  }

 private:
  Record(Encoder& encoder, int count_index) : encoder_(encoder), count_index_(count_index) {}
  void writeKey(const char* key);

  Encoder& encoder_;
  int count_index_;
};

}  // namespace unstuck::wasm
