// A JSON value whose objects keep their order. Only this file's source sees nlohmann's library, which takes
// seconds to compile.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pairproof {

class Json {
 public:
  struct Member;
  using List = std::vector<Json>;
  using Object = std::vector<Member>;

  // A value of C++ will do wherever JSON is wanted, so none of these is explicit.
  Json() = default;  // null
  Json(bool truth);
  Json(std::uint64_t number);
  Json(double number);
  Json(std::string text);
  Json(const char* text);
  Json(List items);
  Json(Object members);
  template <class T>
  Json(const std::vector<T>& items) : Json(List(items.begin(), items.end())) {}

  static Json integer(std::int64_t number);  // which may be negative

  // Nothing unless the text is one whole value.
  static std::optional<Json> parse(const std::string& text);
  // Indented, and with a line break at the end. Bytes that are not UTF-8 are replaced.
  [[nodiscard]] std::string dump() const;

  // Of an object. `set` replaces a member or adds one at the end, and `merge` sets all of another's.
  void set(const std::string& key, Json value);
  void merge(const Json& other);

  // What is not there, or is of another type, reads as null, as false or as empty.
  [[nodiscard]] const Json& operator[](const std::string& key) const;
  [[nodiscard]] bool is_null() const { return !value_; }
  [[nodiscard]] bool is_true() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] const List& items() const;

 private:
  struct Value;
  explicit Json(Value value);

  std::shared_ptr<const Value> value_;  // copies share it
};

struct Json::Member {
  std::string key;
  Json value;
};

}  // namespace pairproof
