find_package(benchmark REQUIRED)

file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
add_executable(nimkit_benchmarks ${benchmarks})
nimkit_compile_together(nimkit_benchmarks)
target_link_libraries(nimkit_benchmarks PRIVATE nimkit_test_support nimkit::core nimkit::lua benchmark::benchmark_main)

foreach(baseline pigeonhole sparse_octal subtract_square wythoff)
  add_executable(${baseline}_baseline baselines/${baseline}.cpp)
  target_compile_features(${baseline}_baseline PRIVATE cxx_std_20)
  string(TOUPPER ${baseline}_BASELINE macro)
  target_compile_definitions(nimkit_benchmarks PRIVATE ${macro}="$<TARGET_FILE:${baseline}_baseline>")
  add_dependencies(nimkit_benchmarks ${baseline}_baseline)
endforeach()
