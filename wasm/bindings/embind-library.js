// An Emscripten JavaScript library that adds the converted types of binding.hpp to embind.
// Emscripten runs the bindings at link time too, with EMBIND_GEN_MODE set, to generate the
// declarations and the invokers.

const generatorLibrary = {
  registerConvertedType__deps: ['$registerType', '$readLatin1String', '$UserType', '$OptionalType'],
  registerConvertedType: (id, typescriptName, isOptional) => {
    const type = new UserType(id, readLatin1String(typescriptName));
    registerType(id, isOptional ? new OptionalType(type) : type);
  },
};

const runtimeLibrary = {
  // src/engine/converters.js adds `toWireType` or `fromWireType` to the type.
  registerConvertedType__deps: ['$registerType', '$readLatin1String'],
  registerConvertedType: (id, typescriptName) => {
    const type = { name: readLatin1String(typescriptName), destructorFunction: null };
    registerType(id, type);
    // biome-ignore lint/complexity/useLiteralKeys: Closure Compiler renames unquoted properties.
    Module['convertedTypes']?.set(id, type);
  },
};

// No binding takes or returns these built-in types, so their converters are left out of the glue.
for (const type of ['emval', 'float', 'memory_view', 'std_string', 'std_wstring']) {
  runtimeLibrary[`_embind_register_${type}__deps`] = [];
  runtimeLibrary[`_embind_register_${type}`] = () => {};
}

addToLibrary({
  ...(EMBIND_GEN_MODE ? generatorLibrary : runtimeLibrary),
  // Names an unbound type by its address. embind's own version does the same through printf.
  $getTypeName__deps: [],
  $getTypeName: (id) => `type ${id}`,
});
