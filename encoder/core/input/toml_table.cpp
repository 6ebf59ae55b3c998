#include "encoder/core/input/toml_table.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "encoder/core/input/toml_depth.hpp"
#include "encoder/core/input/toml_typography.hpp"

namespace pairproof {
namespace {

using Type = TomlValue::Type;

constexpr std::size_t max_toml_bytes = std::size_t{4} << 20;

[[noreturn]] void wrong_type(const TomlValue& value, const char* wanted) {
  throw InputError(value.source.origin, "{} must be {}", value.key, wanted);
}

constexpr std::string_view backslash_advice =
    "put text with backslashes, such as LaTeX or a Windows path, between single quotes, or between ''' and '''";

struct TomlFile {
  std::string name;
  std::vector<std::string> lines;
};

// Between double quotes, \times is a tab and "imes". A tab or a line break that is typed as such does no harm,
// nor does an escaped one in a grid or a list.
void refuse_control_characters(const TomlValue& value, const toml::source_region& place, const TomlFile& file) {
  const auto is_escaped = [&](const char* escape) {
    for (std::size_t line = place.begin.line; line <= place.end.line; ++line) {
      if (file.lines.at(line - 1).find(escape) != std::string::npos) return true;
    }
    return false;
  };
  const bool is_prose = is_among(value.key, "title source game board name");
  for (const char c : std::set(value.source.text.begin(), value.source.text.end())) {
    if (static_cast<unsigned char>(c) >= ' ') continue;
    const bool is_spacing = c == '\t' || c == '\n' || c == '\r';
    if (is_spacing && !(is_prose && is_escaped(c == '\t' ? "\\t" : c == '\n' ? "\\n" : "\\r"))) continue;
    throw InputError(value.source.origin, "{} has the control character {}; {}", value.key, visible({&c, 1}),
                     backslash_advice);
  }
}

TomlValue convert(const toml::node& node, const std::string& key, const TomlFile& file) {
  TomlValue value{Type::other, key, {"", {file.name, std::max<std::size_t>(node.source().begin.line, 1)}}, {}};
  if (const auto* table = node.as_table()) {
    value.type = Type::table;
    std::set<std::string> names;
    for (const auto& [name, member] : *table) {
      value.members.push_back(convert(member, boost::to_lower_copy(std::string(name.str())), file));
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
    refuse_control_characters(value, node.source(), file);
    // TOML drops a line break right after the opening quotes. Breaks written as \n are on no line of their own.
    const auto breaks = static_cast<std::size_t>(std::ranges::count(value.source.text, '\n'));
    const std::size_t spanned = node.source().end.line - node.source().begin.line;
    if (spanned > breaks) ++value.source.origin.line;
    if (spanned == 0 && key != "sets") std::ranges::replace(value.source.text, '\n', '/');
  } else if (const auto* number = node.as_integer()) {
    value.type = Type::integer;
    value.source.text = std::to_string(number->get());
  } else if (const auto* truth = node.as_boolean()) {
    value.type = Type::boolean;
    value.source.text = truth->get() ? "true" : "false";
  }
  return value;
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
  const std::string text = plain_toml(source.text);
  if (const std::optional<std::size_t> line = line_nested_too_deeply(text))
    throw InputError({file, *line}, "a key exceeds the limit of {} levels of nesting", max_toml_depth);
  try {
    return convert(toml::parse(text), "", {file, lines_of(text)});
  } catch (const toml::parse_error& error) {
    const std::string cause = one_line(error.description());
    const bool is_escape =
        cause.find("escape") != std::string::npos || cause.find("unicode scalar") != std::string::npos;
    throw InputError({file, error.source().begin.line}, "this is not valid TOML: {}{}{}", cause,
                     is_escape ? "; " : "", is_escape ? backslash_advice : "");
  }
}

std::string toml_string(const std::string& text) {
  const std::string escaped =
      boost::replace_all_copy(boost::replace_all_copy(text, "\\", "\\\\"), "\"", "\\\"");
  return text.find('\n') == std::string::npos ? "\"" + escaped + "\"" : "\"\"\"\n" + escaped + "\n\"\"\"";
}

}  // namespace pairproof
