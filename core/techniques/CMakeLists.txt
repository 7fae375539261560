set_wasm_optimization(SPEED .)

# Code that runs once per step: collecting it and building its frames.
set_wasm_optimization(
  SIZE
  catalog.cpp
  step_collector.cpp
  transform.cpp
  chains/chain.cpp
  uniqueness/deadly.cpp
  */*_frames.cpp)

# Finders that usually return after their first precondition.
set_wasm_optimization(
  SIZE
  chains/als_w_wings.cpp
  chains/coloring.cpp
  chains/remote_pairs.cpp
  chains/turbots.cpp
  forcing/cases.cpp
  uniqueness/bug.cpp
  uniqueness/qiu_pattern.cpp
  uniqueness/reverse_bug.cpp)

# Finders that only the hardest puzzles reach, apart from their inner loops.
set_wasm_optimization(SIZE exotic fish/overlay.cpp fish/template_steps.cpp forcing/nested_nets.cpp)
set_wasm_optimization(SPEED exotic/exocet_search.cpp exotic/multi_sector.cpp)
