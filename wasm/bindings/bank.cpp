// The work of the command line's `check` on many puzzles at once, for
// cli/commands/check-analysis.js. Two calls for each puzzle would take longer than counting its
// solutions.
#include <emscripten/em_macros.h>
#include <wasm_simd128.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "count/counter.hpp"
#include "formats/fingerprint.hpp"

namespace unstuck::wasm {
namespace {

struct PuzzleAnalysis {
  std::uint64_t fingerprint;
  std::uint32_t text_hash;
  std::uint32_t solution_count;  // at most 2
};

// Converts 81 digits and dots, and returns their hash.
std::uint32_t readGivens(const char* text, Grid& givens) {
  constexpr int kVectorSize = sizeof(v128_t);
  std::uint64_t hash = 0;
  for (int start = 0; start < kCellCount; start += kVectorSize) {
    const int offset = std::min(start, kCellCount - kVectorSize);
    // A dot precedes the digits, so it saturates to 0.
    const v128_t values = wasm_u8x16_sub_sat(wasm_v128_load(text + offset), wasm_u8x16_splat('0'));
    wasm_v128_store(&givens[offset], values);
    // Each value fits in four bits.
    hash ^= wasm_u64x2_extract_lane(values, 0) | wasm_u64x2_extract_lane(values, 1) << 4U;
    hash = (hash ^ hash >> 32U) * 0xD6E8FEB86659FD93U;
  }
  return hash >> 32U;
}

}  // namespace

// `buffer` holds `puzzle_count` puzzles of 81 characters, and receives a PuzzleAnalysis for each.
extern "C" EMSCRIPTEN_KEEPALIVE void analyzePuzzles(char* buffer, int puzzle_count,
                                                    bool needs_fingerprints) {
  for (int index = 0; index < puzzle_count; ++index) {
    Grid givens;
    PuzzleAnalysis analysis{0, readGivens(buffer + index * kCellCount, givens), 0};
    analysis.solution_count = countSolutions(givens, 2);
    if (needs_fingerprints && analysis.solution_count == 1)
      analysis.fingerprint = formats::computeFingerprint(givens);
    std::memcpy(buffer + index * sizeof analysis, &analysis, sizeof analysis);
  }
}

}  // namespace unstuck::wasm
