// The registry of bindings, and the description of the module that JavaScript reads at start-up.
#include "bindings/binding.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>
#include <vector>

#include "bindings/arguments.hpp"
#include "bindings/options.hpp"
#include "generator/practice.hpp"
#include "techniques/catalog.hpp"

// Defined in embind-library.js.
extern "C" void registerConvertedType(emscripten::internal::TYPEID id, const char* typescript_name,
                                      bool is_optional);

namespace unstuck::wasm {

static void encode(Encoder& encoder, const OptionSpec* option) {
  Record(encoder)
      .add("id", getAddress(option))
      .add("name", option->name)
      .add("type", option->type)
      .add("minimum", option->minimum)
      .add("maximum", option->maximum)
      .add("choices", option->choices);
}

namespace {

struct RegisteredType {
  emscripten::internal::TYPEID id;
  const TypeSpec* spec;
};

struct Enumeration {
  const char* name;
  std::span<const char* const> enumerators;
};

constinit std::vector<RegisteredType> types;
constinit std::vector<Enumeration> enumerations;
constinit std::vector<const char*> call_signatures;

void encode(Encoder& encoder, const RegisteredType& type) {
  Record(encoder)
      .add("id", getAddress(type.id))
      .add("name", type.spec->typescript_name)
      .add("converter", type.spec->converter)
      .add("options", type.spec->options);
}

void encodeEnumerations(Encoder& encoder) {
  Record record(encoder);
  for (const auto& [name, enumerators] : enumerations) record.add(name, enumerators);
}

void encodeCatalog(Encoder& encoder) {
  List list(encoder);
  int index = 0;
  for (const CatalogEntry& entry : getCatalog()) {
    list.add([&](Encoder& /*encoder*/) {
      Record(encoder)
          .add("id", entry.id)
          .add("family", entry.family)
          .add("assumesUniqueness", entry.assumesUniqueness())
          .add("rating", Tenths{entry.rating})
          .add("practicable", isPracticable(Technique(index)));
    });
    ++index;
  }
}

}  // namespace

void detail::registerType(emscripten::internal::TYPEID id, const TypeSpec& spec) {
  if (std::ranges::contains(types, id, &RegisteredType::id)) return;
  types.push_back({id, &spec});
  registerConvertedType(id, spec.typescript_name, spec.converter == Converter::kOptions);
}

void detail::registerCall(const char* signature) { call_signatures.push_back(signature); }

void detail::registerEnumeration(const char* name, std::span<const char* const> enumerators) {
  enumerations.push_back({name, enumerators});
}

// Returns the address of the value types' names as a list of literals, followed by an encoded
// `ModuleDescription` (src/engine/module.js). It is a plain export because the converters are
// built from what it returns.
extern "C" EMSCRIPTEN_KEEPALIVE int describeModule() {
  Encoder encoder;
  encoder.writeWord(kEnumNames<ValueType>.size());
  for (const char* name : kEnumNames<ValueType>) encoder.writeLiteral(name);
  Record(encoder)
      .add("types", types)
      .add("callSignatures", call_signatures)
      .add("enumerations", &encodeEnumerations)
      .add("catalog", &encodeCatalog)
      .add("addresses", &encodeArgumentAddresses);
  return encoder.finishResult();
}

EMSCRIPTEN_BINDINGS(binding) {
  bindEnumeration<ValueType>("ValueType");
  bindEnumeration<Converter>("Converter");
  bindEnumeration<OptionType>("OptionType");
}

}  // namespace unstuck::wasm
