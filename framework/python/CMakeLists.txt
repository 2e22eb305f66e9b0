find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 3 CONFIG REQUIRED)

# With nanobind's runtime in a package of its own, one build serves Python 3.11 and every later version.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native BACKEND_MODULE nanobind_backend BACKEND_PYPI nanobind_backend STABLE_ABI_VERSION 3.11
                    NOMINSIZE PROTECT_STACK NB_SUPPRESS_WARNINGS ${sources})
nimkit_compile_together(_native ${sources})
target_link_libraries(_native PRIVATE nimkit::cli nimkit::games Boost::json fmt::fmt)
# The module exports only its entry point, so calls within nimkit need no lookup.
target_link_options(_native PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
install(TARGETS _native LIBRARY DESTINATION nimkit)
