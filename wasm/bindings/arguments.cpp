#include "bindings/arguments.hpp"

#include <emscripten/em_macros.h>
#include <wasm_simd128.h>

#include <algorithm>
#include <array>

#include "bindings/options.hpp"

namespace unstuck::wasm {
namespace {

std::array<char, kCellCount> line_buffer;
Marks placements_buffer;
Marks eliminations_buffer;

CandidateSet toCandidateSet(const Marks& digits) {
  CandidateSet candidates;
  for (const Cell cell : kAllCells) {
    if (digits[cell].any()) candidates.add(CellSet::of(cell), digits[cell]);
  }
  return candidates;
}

}  // namespace

StepResult TypeBinding<StepResult>::readWireValue(int /*wire_value*/) {
  return {.eliminations = toCandidateSet(eliminations_buffer),
          .placements = toCandidateSet(placements_buffer)};
}

void encodeArgumentAddresses(Encoder& encoder) {
  const Position& position = TypeBinding<Position>::buffer;
  Record(encoder)
      .add("line", getAddress(&line_buffer))
      .add("givens", getAddress(&position.givens))
      .add("placed", getAddress(&position.placed))
      .add("marks", getAddress(&position.marks))
      .add("placements", getAddress(&placements_buffer))
      .add("eliminations", getAddress(&eliminations_buffer))
      .add("options", getAddress(&OptionValues::buffer))
      .add("resultWordCount", getAddress(&Encoder::result_word_count));
}

// Converts the characters in `line_buffer` to `grid`. Returns false if one is neither a digit nor a
// dot. JavaScript would take longer to check them than the core takes to count an easy puzzle.
extern "C" EMSCRIPTEN_KEEPALIVE bool convertLine(std::uint8_t* grid) {
  constexpr int kVectorSize = sizeof(v128_t);
  v128_t maximum = wasm_u8x16_splat(0);
#pragma unroll
  for (int start = 0; start < kCellCount; start += kVectorSize) {
    const int offset = std::min(start, kCellCount - kVectorSize);
    const v128_t text = wasm_v128_load(&line_buffer[offset]);
    const v128_t dots = wasm_i8x16_eq(text, wasm_u8x16_splat('.'));
    const v128_t digits = wasm_v128_andnot(wasm_i8x16_sub(text, wasm_u8x16_splat('0')), dots);
    maximum = wasm_u8x16_max(maximum, digits);
    wasm_v128_store(grid + offset, digits);
  }
  return !wasm_v128_any_true(wasm_u8x16_gt(maximum, wasm_u8x16_splat(kGridSize)));
}

}  // namespace unstuck::wasm
