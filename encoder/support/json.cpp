#include "encoder/support/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace pairproof {
namespace {

using LibraryJson = nlohmann::ordered_json;

LibraryJson to_library(const Json& json);

struct ToLibrary {
  LibraryJson operator()(std::monostate /*null*/) const { return nullptr; }
  LibraryJson operator()(const Json::List& items) const {
    LibraryJson list = LibraryJson::array();
    for (const Json& item : items) list.push_back(to_library(item));
    return list;
  }
  LibraryJson operator()(const Json::Object& members) const {
    LibraryJson object = LibraryJson::object();
    for (const auto& [key, value] : members) object[key] = to_library(value);
    return object;
  }
  template <class Scalar>
  LibraryJson operator()(const Scalar& scalar) const {
    return scalar;
  }
};

LibraryJson to_library(const Json& json) { return std::visit(ToLibrary(), json.value()); }

Json from_library(const LibraryJson& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_unsigned()) return json.get<std::uint64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_array()) {
    Json::List items;
    for (const LibraryJson& item : json) items.push_back(from_library(item));
    return items;
  }
  if (!json.is_object()) return {};
  Json::Object members;
  for (const auto& member : json.items()) members.push_back({member.key(), from_library(member.value())});
  return members;
}

}  // namespace

Json::Json() = default;
Json::Json(bool truth) : value_(truth) {}
Json::Json(std::uint64_t number) : value_(number) {}
Json::Json(double number) : value_(number) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(List items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}

std::optional<Json> Json::parse(const std::string& text) {
  const LibraryJson parsed = LibraryJson::parse(text, nullptr, false);
  if (parsed.is_discarded()) return std::nullopt;
  return from_library(parsed);
}

std::string Json::dump() const {
  return to_library(*this).dump(2, ' ', false, LibraryJson::error_handler_t::replace) + "\n";
}

void Json::set(const std::string& key, Json value) {
  if (is_null()) value_ = Object();
  auto& members = std::get<Object>(value_);
  const auto found = std::ranges::find(members, key, &Member::key);
  if (found == members.end()) {
    members.push_back({key, std::move(value)});
  } else {
    found->value = std::move(value);
  }
}

void Json::merge(const Json& other) {
  if (other.is_null()) return;
  for (const auto& [key, value] : std::get<Object>(other.value_)) set(key, value);
}

const Json& Json::operator[](const std::string& key) const {
  static const Json null;
  const auto* members = std::get_if<Object>(&value_);
  if (members == nullptr) return null;
  const auto found = std::ranges::find(*members, key, &Member::key);
  return found == members->end() ? null : found->value;
}

bool Json::is_true() const { return std::holds_alternative<bool>(value_) && std::get<bool>(value_); }

std::string Json::text() const {
  return std::holds_alternative<std::string>(value_) ? std::get<std::string>(value_) : "";
}

const Json::List& Json::items() const {
  static const List none;
  return std::holds_alternative<List>(value_) ? std::get<List>(value_) : none;
}

}  // namespace pairproof
