// Plain values as the bytes of a journal's record, which only the same program reads again.
#pragma once

#include <cstring>
#include <span>
#include <string_view>

#include "encoder/support/errors.hpp"

namespace pairproof {

template <class T>
std::string_view bytes_of(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <class T>
std::string_view bytes_of_one(const T& value) {
  return bytes_of(std::span(&value, 1));
}

inline void take_bytes(std::string_view& bytes, void* to, std::size_t size) {
  ensure(size <= bytes.size(), "a saved record is whole");
  std::memcpy(to, bytes.data(), size);
  bytes.remove_prefix(size);
}

}  // namespace pairproof
