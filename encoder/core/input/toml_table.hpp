// A TOML file as tables of values that know their lines. Keys are matched without regard to case, and an
// unknown one is an error. Only this file's source sees toml++.
#pragma once

#include "encoder/support/text.hpp"

namespace pairproof {

struct TomlValue {
  enum class Type { text, integer, boolean, table, list, other };

  Type type = Type::other;
  std::string key;
  Source source;                   // the text of a scalar, and where it is
  std::vector<TomlValue> members;  // of a table or list

  // Each throws InputError if the value is of another type.
  [[nodiscard]] const Source& text() const;
  [[nodiscard]] const Source& text_or_integer() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::vector<TomlValue> list() const;  // a single value counts as a list of one
  void allow_keys(const std::vector<std::string>& keys) const;

  [[nodiscard]] const TomlValue* find(std::string_view name) const;
  [[nodiscard]] const TomlValue& require(std::string_view name) const;
};

TomlValue parse_toml(const Source& source);

// A TOML string that reads back as `text`.
std::string toml_string(const std::string& text);

}  // namespace pairproof
