# The whole toolchain from conda-forge, for a machine without root or apt:
#   micromamba create -f environment.yml && micromamba activate nimkit && ./run test
name: nimkit
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The command.
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - libboost-devel>=1.82
  - cli11
  - fmt
  - lua=5.4
  - libhwy
  # The tests and benchmarks.
  - gtest
  - gmock
  - rapidcheck
  - benchmark
  - graphviz
  - nauty
  # The tests, and the Python package.
  - python>=3.11
  - pip
