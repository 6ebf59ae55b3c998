// The entry point of libFuzzer. A harness defines `fuzz`, and catches only the errors that bad input may cause.
#pragma once

#include <cstdint>
#include <string>

void fuzz(const std::string& input);

// NOLINTNEXTLINE(misc-definitions-in-headers): each harness is a program of its own
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz(std::string(data, data + size));
  return 0;
}
