// Encodes frames and their messages. src/engine/frame-decoder.js renders them.
#pragma once

#include "bindings/encoder.hpp"
#include "techniques/frame.hpp"

namespace unstuck::wasm {

// The messages of a frame as one string.
struct Text {
  const Frame& frame;
};

// The spans of the Text that was encoded last.
struct PreviousSpans {};

// Writes a frame's text, with no value type: its signature, then the list of its items. An item is
// its kind, its tag and its value, from bits 0, 8 and 16. A sentence has the address of its key
// from bit 8.
//
// The signature is two words that identify the text, if it has at most two sentences with at most
// two cells, digits or houses each. Otherwise its first word is 0.
void writeText(Encoder& encoder, const Frame& frame);
// Writes the text, the counts of highlighted cells, houses and candidates, and the list of the
// other items.
void writeFrame(Encoder& encoder, const Frame& frame);

void encode(Encoder& encoder, const Frame& frame);
void encode(Encoder& encoder, Text text);
void encode(Encoder& encoder, PreviousSpans spans);

}  // namespace unstuck::wasm
