// Binds functions through embind with the package's own parameter and result types. Each such type
// has a converter in src/engine/converters.js, which embind runs before or after the function. So
// an argument is validated before C++ is entered, and an exception never crosses a C++ frame.
#pragma once

#include <emscripten/bind.h>

#include <cstdint>
#include <span>
#include <type_traits>

#include "bindings/encoder.hpp"

namespace unstuck::wasm {

struct OptionSpec;

// src/engine/converters.js looks each up by name.
enum class Converter : std::uint8_t { kResult, kBoard, kGivens, kStep, kTechnique, kOptions };

struct TypeSpec {
  // In the generated declarations. It may use the types that src/types.d.ts exports.
  const char* typescript_name;
  Converter converter;
  std::span<const OptionSpec* const> options{};
};

// Specialised for each converted type, with `kSpec` and, for a parameter, `readWireValue(int)`.
template <class Value>
struct TypeBinding;

template <class Value>
concept Converted = requires { TypeBinding<Value>::kSpec; };

// The result of a bound function: any encodable value, which has the given TypeScript type.
template <FixedString kTypeName>
struct Encoded {
  // NOLINTNEXTLINE(google-explicit-constructor)
  Encoded(const auto& value) {
    Encoder encoder;
    encode(encoder, value);
    address = encoder.finishResult();
  }
  int address;
};

template <FixedString kTypeName>
struct TypeBinding<Encoded<kTypeName>> {
  static constexpr TypeSpec kSpec{kTypeName.text, Converter::kResult};
};

namespace detail {

// Repeated registrations of a type are ignored.
void registerType(emscripten::internal::TYPEID id, const TypeSpec& spec);
void registerCall(const char* signature);
void registerEnumeration(const char* name, std::span<const char* const> enumerators);

template <class Value>
void registerType() {
  if constexpr (Converted<Value>) {
    registerType(emscripten::internal::TypeID<Value>::get(), TypeBinding<Value>::kSpec);
  }
}

}  // namespace detail

// Exports a function from the module. `signature` is its name and its parameters' names.
template <class Result, class... Parameters>
void bindFunction(const char* signature, Result (*function)(Parameters...)) {
  detail::registerType<Result>();
  (detail::registerType<std::remove_cvref_t<Parameters>>(), ...);
  emscripten::function(signature, function);
}

// Exports a function that is also a method of the engine and of its worker.
void bindCall(const char* signature, auto function) {
  bindFunction(signature, function);
  detail::registerCall(signature);
}

// Publishes the enumerators' names to JavaScript, and as a union type in dist/names.d.ts.
template <ScopedEnum Enum>
void bindEnumeration(const char* name) {
  detail::registerEnumeration(name, kEnumNames<Enum>);
}

}  // namespace unstuck::wasm

template <unstuck::wasm::Converted Value>
struct emscripten::internal::BindingType<Value> {
  using WireType = int;
  static decltype(auto) fromWireType(int wire_value) {
    return unstuck::wasm::TypeBinding<Value>::readWireValue(wire_value);
  }
  static int toWireType(const Value& result, rvp::default_tag /*policy*/) { return result.address; }
};
