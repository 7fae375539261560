#include "bindings/frames.hpp"

#include <cstdint>
#include <iterator>
#include <utility>

// The linker's symbol for the start of the static data.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char __global_base;

namespace unstuck::wasm {

namespace {

std::int32_t packItem(const Frame::Item& item) {
  return std::to_underlying(item.kind) | item.tag << 8 | item.value << 16 |
         getAddress(item.key) << 8;
}

constexpr int kSignatureSize = 2;
constexpr int kCodeBits = 7;
constexpr int kMaxArgumentCount = 2;
constexpr int kKeyBits = 16;

// A number from 1 for each cell, digit and house, or 0 for another kind of argument.
int getArgumentCode(Argument::Kind kind, int value) {
  if (kind == Argument::Kind::kCellList) return 1 + value;
  if (kind == Argument::Kind::kDigitList) return 1 + kCellCount + value;
  return kind == Argument::Kind::kHouseList ? 1 + kCellCount + kGridSize + value : 0;
}

// Returns false if the text has no signature. The word of a sentence holds the offset of its key in
// the static data, then the codes of its arguments.
bool writeSignature(const Frame& frame, std::int32_t* signature) {
  int sentence_count = 0;
  int value_count = 0;
  int value = 0;
  int codes = 0;
  signature[1] = 0;
  for (const Frame::Item& item : frame.getItems()) {
    if (item.kind == Frame::Item::Kind::kValue) {
      value = item.value;
      ++value_count;
    } else if (item.kind == Frame::Item::Kind::kArgument) {
      const int code = getArgumentCode(static_cast<Argument::Kind>(item.tag), value);
      if (std::exchange(value_count, 0) != 1 || code == 0) return false;
      codes = codes << kCodeBits | code;
      if (codes >> kMaxArgumentCount * kCodeBits != 0) return false;
    } else if (item.kind == Frame::Item::Kind::kSentence) {
      const int key_offset = 1 + getAddress(item.key) - getAddress(&__global_base);
      if (sentence_count == kSignatureSize || key_offset >> kKeyBits != 0) return false;
      signature[sentence_count++] = std::exchange(codes, 0) << kKeyBits | key_offset;
    }
  }
  return sentence_count > 0;
}

// Writes the signature and the count of a text, and returns room for its items and `extra_count`
// more words.
[[gnu::noinline]] std::int32_t* beginText(Encoder& encoder, const Frame& frame, int extra_count) {
  const int item_count = frame.getTextItemCount();
  std::int32_t* const words = encoder.appendWords(kSignatureSize + 1 + item_count + extra_count);
  if (!writeSignature(frame, words)) words[0] = 0;
  words[kSignatureSize] = item_count;
  return words + kSignatureSize + 1;
}

}  // namespace

[[gnu::noinline]] void writeText(Encoder& encoder, const Frame& frame) {
  std::int32_t* word = beginText(encoder, frame, 0);
  for (const Frame::Item& item : frame.getItems()) {
    if (item.isText()) *word++ = packItem(item);
  }
}

[[gnu::noinline]] void writeFrame(Encoder& encoder, const Frame& frame) {
  const int drawing_count = static_cast<int>(frame.getItems().size()) - frame.getTextItemCount();
  const auto& highlight_counts = frame.getHighlightCounts();
  std::int32_t* text = beginText(encoder, frame, std::ssize(highlight_counts) + 1 + drawing_count);
  std::int32_t* drawing = text + frame.getTextItemCount();
  for (const int count : highlight_counts) *drawing++ = count;
  *drawing++ = drawing_count;
  for (const Frame::Item& item : frame.getItems())
    *(item.isText() ? text++ : drawing++) = packItem(item);
}

void encode(Encoder& encoder, const Frame& frame) {
  encoder.writeType(ValueType::kFrame);
  writeFrame(encoder, frame);
}

void encode(Encoder& encoder, Text text) {
  encoder.writeType(ValueType::kText);
  writeText(encoder, text.frame);
}

void encode(Encoder& encoder, PreviousSpans /*spans*/) {
  encoder.writeType(ValueType::kPreviousSpans);
}

}  // namespace unstuck::wasm
