// The core types that a bound function can take. src/arguments validates each value and writes it
// to a buffer here, whose addresses it learns by name.
#pragma once

#include "bindings/binding.hpp"
#include "techniques/step.hpp"

namespace unstuck::wasm {

template <>
struct TypeBinding<Position> {
  static constexpr TypeSpec kSpec{"Board", Converter::kBoard};
  static const Position& readWireValue(int /*wire_value*/) { return buffer; }
  static constinit inline Position buffer;
};

// The givens of a board.
template <>
struct TypeBinding<Grid> {
  static constexpr TypeSpec kSpec{"Board", Converter::kGivens};
  static const Grid& readWireValue(int /*wire_value*/) {
    return TypeBinding<Position>::buffer.givens;
  }
};

template <>
struct TypeBinding<StepResult> {
  static constexpr TypeSpec kSpec{"StepResult", Converter::kStep};
  static StepResult readWireValue(int wire_value);
};

template <>
struct TypeBinding<Technique> {
  static constexpr TypeSpec kSpec{"TechniqueId", Converter::kTechnique};
  static Technique readWireValue(int catalog_index) { return Technique(catalog_index); }
};

// Encodes the address of each buffer as a record.
void encodeArgumentAddresses(Encoder& encoder);

}  // namespace unstuck::wasm
