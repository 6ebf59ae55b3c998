#include "encoder/support/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <variant>

namespace pairproof {

using LibraryJson = nlohmann::ordered_json;

struct Json::Value {
  std::variant<LibraryJson, List, Object> content;  // the first is a scalar

  template <class Content>
  static const Content* of(const Json& json) {
    return json.is_null() ? nullptr : std::get_if<Content>(&json.value_->content);
  }

  static Json scalar(LibraryJson value) {
    return Json(Value{decltype(content)(std::in_place_index<0>, std::move(value))});
  }

  static LibraryJson to_library(const Json& json) {
    if (const auto* items = of<List>(json)) {
      LibraryJson list = LibraryJson::array();
      for (const Json& item : *items) list.push_back(to_library(item));
      return list;
    }
    if (const auto* members = of<Object>(json)) {
      LibraryJson object = LibraryJson::object();
      for (const auto& [key, value] : *members) object[key] = to_library(value);
      return object;
    }
    return json.is_null() ? LibraryJson() : *of<LibraryJson>(json);
  }

  static Json from_library(const LibraryJson& json) {
    if (json.is_array()) {
      List items;
      for (const LibraryJson& item : json) items.push_back(from_library(item));
      return items;
    }
    if (json.is_object()) {
      Object members;
      for (const auto& member : json.items()) members.push_back({member.key(), from_library(member.value())});
      return members;
    }
    return json.is_null() ? Json() : scalar(json);
  }
};

Json::Json(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}
Json::Json(bool truth) : Json(Value::scalar(truth)) {}
Json::Json(std::uint64_t number) : Json(Value::scalar(number)) {}
Json::Json(double number) : Json(Value::scalar(number)) {}
Json::Json(std::string text) : Json(Value::scalar(std::move(text))) {}
Json::Json(const char* text) : Json(Value::scalar(text)) {}
Json::Json(List items) : Json(Value{std::move(items)}) {}
Json::Json(Object members) : Json(Value{std::move(members)}) {}

Json Json::integer(std::int64_t number) { return Value::scalar(number); }

std::optional<Json> Json::parse(const std::string& text) {
  const LibraryJson parsed = LibraryJson::parse(text, nullptr, false);
  if (parsed.is_discarded()) return std::nullopt;
  return Value::from_library(parsed);
}

std::string Json::dump() const {
  return Value::to_library(*this).dump(2, ' ', false, LibraryJson::error_handler_t::replace) + "\n";
}

void Json::set(const std::string& key, Json value) {
  Object members = is_null() ? Object() : std::get<Object>(value_->content);
  const auto found = std::ranges::find(members, key, &Member::key);
  if (found == members.end()) {
    members.push_back({key, std::move(value)});
  } else {
    found->value = std::move(value);
  }
  *this = std::move(members);
}

void Json::merge(const Json& other) {
  if (other.is_null()) return;
  for (const auto& [key, value] : std::get<Object>(other.value_->content)) set(key, value);
}

const Json& Json::operator[](const std::string& key) const {
  static const Json null;
  const auto* members = Value::of<Object>(*this);
  if (members == nullptr) return null;
  const auto found = std::ranges::find(*members, key, &Member::key);
  return found == members->end() ? null : found->value;
}

bool Json::is_true() const {
  const auto* scalar = Value::of<LibraryJson>(*this);
  return scalar != nullptr && scalar->is_boolean() && scalar->get<bool>();
}

std::string Json::text() const {
  const auto* scalar = Value::of<LibraryJson>(*this);
  return scalar != nullptr && scalar->is_string() ? scalar->get<std::string>() : "";
}

const Json::List& Json::items() const {
  static const List none;
  const auto* items = Value::of<List>(*this);
  return items == nullptr ? none : *items;
}

}  // namespace pairproof
