# The settings that the engine's module and the scanner's share.
add_library(module_options INTERFACE)
target_compile_options(module_options INTERFACE ${UNSTUCK_WARNINGS} -Oz -fno-exceptions -fno-rtti)
target_compile_definitions(module_options INTERFACE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(
  module_options INTERFACE
  -msimd128 --no-entry -fno-exceptions -fno-rtti
  # conda-forge's Binaryen is older than Emscripten expects, and works.
  -Wno-version-check
  # No eval, so that a strict Content Security Policy allows the glue.
  -sEMBIND_AOT -sDYNAMIC_EXECUTION=0
  # Glue built for Node imports `module`, on which bundlers fail. src/engine supplies the code.
  -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2 -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
  # With the stack first, an overflow traps instead of overwriting the tables.
  -sSTACK_SIZE=1MB -Wl,--stack-first)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)

add_library(unstuck_bindings OBJECT ${sources})
target_include_directories(unstuck_bindings PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(unstuck_bindings PUBLIC unstuck::core module_options)

# Every step of an explained solve passes through these.
set_source_files_properties(bindings/counting.cpp bindings/encoder.cpp bindings/frames.cpp
                            bindings/steps.cpp
                            PROPERTIES COMPILE_OPTIONS "-Os;-fno-unroll-loops;-fno-vectorize")

find_program(NODE_EXECUTABLE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB_RECURSE message_files CONFIGURE_DEPENDS messages/en.js messages/en/*.js)
set(embind_library ${CMAKE_CURRENT_SOURCE_DIR}/bindings/embind-library.js)
set(declaration_generator ${CMAKE_CURRENT_SOURCE_DIR}/bindings/generate-declarations.js)

# Adds the target `name`, which fills the directory `name` with the files of wasm/dist. Further
# arguments are linker options.
function(add_module name)
  set(module ${name}_module)
  add_executable(${module})
  set_target_properties(${module} PROPERTIES OUTPUT_NAME unstuck RUNTIME_OUTPUT_DIRECTORY ${name}
                                             LINK_DEPENDS ${embind_library})
  target_link_libraries(${module} PRIVATE unstuck_bindings embind --js-library=${embind_library})
  target_link_options(${module} PRIVATE ${ARGN} --emit-tsd=embind.tsd -sINITIAL_HEAP=1MB)
  add_custom_command(
    OUTPUT ${name}/names.d.ts ${name}/unstuck.d.ts ${name}/unstuck-base64.js
    COMMAND ${NODE_EXECUTABLE} ${declaration_generator} $<TARGET_FILE_DIR:${module}>
    DEPENDS ${module} ${declaration_generator} ${message_files} src/types.d.ts
    VERBATIM)
  add_custom_target(${name} DEPENDS ${name}/names.d.ts)
endfunction()

# Binaryen at -Oz saves 2 KB over -O3, and the code runs as fast.
add_module(release -Oz --closure=1)
# Links in seconds, and keeps function names for the profiler.
add_module(dev -O1 --profiling-funcs)
