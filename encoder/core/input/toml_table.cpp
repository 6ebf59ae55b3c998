#include "encoder/core/input/toml_table.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "encoder/core/input/toml_depth.hpp"

namespace pairproof {
namespace {

using Type = TomlValue::Type;

constexpr std::size_t max_toml_bytes = std::size_t{4} << 20;

[[noreturn]] void wrong_type(const TomlValue& value, const char* wanted) {
  throw InputError(value.source.origin, "{} must be {}", value.key, wanted);
}

TomlValue convert(const toml::node& node, const std::string& key, const std::string& file) {
  TomlValue value{Type::other, key, {"", {file, std::max<std::size_t>(node.source().begin.line, 1)}}, {}};
  if (const auto* table = node.as_table()) {
    value.type = Type::table;
    std::set<std::string> names;
    for (const auto& [name, member] : *table) {
      value.members.push_back(convert(member, lower(std::string(name.str())), file));
      if (!names.insert(value.members.back().key).second) {
        throw InputError(value.members.back().source.origin, "key {} stands twice", cite(name.str()));
      }
    }
  } else if (const auto* list = node.as_array()) {
    value.type = Type::list;
    for (const toml::node& member : *list) value.members.push_back(convert(member, key, file));
  } else if (const auto* text = node.as_string()) {
    value.type = Type::text;
    value.source.text = text->get();
    // TOML drops a line break right after the opening quotes. Breaks written as \n are on no line of their own.
    const auto breaks = static_cast<std::size_t>(std::ranges::count(value.source.text, '\n'));
    const std::size_t spanned = node.source().end.line - node.source().begin.line;
    if (spanned > breaks) ++value.source.origin.line;
    if (spanned == 0)
      std::ranges::replace(value.source.text, '\n', key == "title" || key == "source" ? ' ' : '/');
  } else if (const auto* number = node.as_integer()) {
    value.type = Type::integer;
    value.source.text = std::to_string(number->get());
  } else if (const auto* truth = node.as_boolean()) {
    value.type = Type::boolean;
    value.source.text = truth->get() ? "true" : "false";
  }
  return value;
}

// What a word processor, a spreadsheet or Markdown does to TOML, undone: first gently, and then with the
// quotes.
std::vector<std::string> readings_of(const std::string& text) {
  std::string gentle =
      replace_all("\n" + plain_spaces(text), "\n```", "\n# ```").substr(1);  // a Markdown fence
  for (const char* word : {"True", "TRUE", "False", "FALSE"}) {
    for (const char* space : {" ", "", "\t"}) {
      const std::string value = fmt::format("={}{}", space, word);
      gentle = replace_all(gentle, value, lower(value));
    }
  }
  return {gentle, plain_signs(gentle)};
}

}  // namespace

const Source& TomlValue::text() const {
  if (type != Type::text) wrong_type(*this, "a string in quotes");
  return source;
}

const Source& TomlValue::text_or_integer() const { return type == Type::integer ? source : text(); }

bool TomlValue::boolean() const {
  if (type != Type::boolean) wrong_type(*this, "true or false, without quotes");
  return source.text == "true";
}

std::vector<TomlValue> TomlValue::list() const { return type == Type::list ? members : std::vector{*this}; }

void TomlValue::allow_keys(const std::vector<std::string>& keys) const {
  if (type != Type::table) wrong_type(*this, "a table");
  for (const TomlValue& member : members) {
    if (std::ranges::count(keys, member.key) > 0) continue;
    throw InputError(member.source.origin, "unknown key {}{}{}", cite(member.key),
                     key.empty() ? "" : " in [" + key + "]", suggestion(member.key, keys));
  }
}

const TomlValue* TomlValue::find(std::string_view name) const {
  const auto found = std::ranges::find(members, name, &TomlValue::key);
  return found == members.end() ? nullptr : &*found;
}

const TomlValue& TomlValue::require(std::string_view name) const {
  if (const TomlValue* found = find(name)) return *found;
  throw InputError(source.origin, "the key \"{}\" is missing{}", name,
                   key.empty() ? "" : " from [" + key + "]");
}

TomlValue parse_toml(const Source& source) {
  const std::string& file = source.origin.name;
  if (source.text.size() > max_toml_bytes)
    throw InputError({file}, "the file exceeds the limit of {} MiB", max_toml_bytes >> 20);
  std::vector<std::string> readings = readings_of(source.text);
  readings.insert(readings.begin(), source.text);
  Origin furthest{file};
  std::string cause;
  for (const std::string& reading : readings) {
    // Each reading has its own strings and comments, and so its own depth.
    if (const std::optional<std::size_t> line = line_nested_too_deeply(reading)) {
      if (*line >= furthest.line) {
        furthest.line = *line;
        cause = fmt::format("a key exceeds the limit of {} levels of nesting", max_toml_depth);
      }
      continue;
    }
    try {
      return convert(toml::parse(reading), "", file);
    } catch (const toml::parse_error& error) {
      if (!cause.empty() && error.source().begin.line <= furthest.line) continue;
      furthest.line = error.source().begin.line;
      cause = "this is not valid TOML: " + one_line(error.description());
      if (cause.find("escape") != std::string::npos)
        cause += "; put text with backslashes, such as LaTeX, between ''' and '''";
    }
  }
  throw InputError(furthest, "{}", cause);
}

std::string toml_string(const std::string& text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return text.find('\n') == std::string::npos ? "\"" + escaped + "\"" : "\"\"\"\n" + escaped + "\n\"\"\"";
}

}  // namespace pairproof
