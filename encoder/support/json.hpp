// A JSON value whose objects keep their order. Only this file's source sees nlohmann's library, which takes
// seconds to compile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pairproof {

class Json {
 public:
  struct Member;
  using List = std::vector<Json>;
  using Object = std::vector<Member>;
  using Value = std::variant<std::monostate, bool, std::uint64_t, double, std::string, List, Object>;

  // A value of C++ will do wherever JSON is wanted, so none of these is explicit.
  Json();  // null
  Json(bool truth);
  Json(std::uint64_t number);
  Json(double number);
  Json(std::string text);
  Json(const char* text);
  Json(List items);
  Json(Object members);
  template <class T>
  Json(const std::vector<T>& items) : Json(List(items.begin(), items.end())) {}

  // Nothing unless the text is one whole value.
  static std::optional<Json> parse(const std::string& text);
  // Indented, and with a line break at the end. Bytes that are not UTF-8 are replaced.
  [[nodiscard]] std::string dump() const;

  // Of an object. `set` replaces a member or adds one at the end, and `merge` sets all of another's.
  void set(const std::string& key, Json value);
  void merge(const Json& other);

  // What is not there, or is of another type, reads as null, as false or as empty.
  [[nodiscard]] const Json& operator[](const std::string& key) const;
  [[nodiscard]] bool is_null() const { return std::holds_alternative<std::monostate>(value_); }
  [[nodiscard]] bool is_true() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] const List& items() const;

  [[nodiscard]] const Value& value() const { return value_; }

 private:
  Value value_;
};

struct Json::Member {
  std::string key;
  Json value;
};

}  // namespace pairproof
