#include "encoder/positional/input/set_reader.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/sets_file.hpp"

namespace pairproof::positional {
namespace {

// It has a line break, a slash or a second pair of braces; or it is groups of cells with a stronger separator
// between them, as in "a b, c d".
bool seems_several(const std::string& text) {
  const std::size_t closing = text.find('}');
  if (text.find('\n') < text.find_last_not_of(" \n") || text.find(" / ") != std::string::npos ||
      (closing != std::string::npos && text.find('{', closing) != std::string::npos))
    return true;
  return std::ranges::any_of(std::array{",", ";", "|", "&"}, [&](const char* strong) {
    const std::vector<std::string> groups = split(text, strong);
    return std::ranges::count_if(
               groups, [](const std::string& group) { return split(group, name_separators).size() > 1; }) > 1;
  });
}

Words set_in(const TomlValue& value) {
  Words set;
  for (const TomlValue& part : value.list()) {
    const Source& text = part.text_or_integer();
    const std::string plain = plain_signs(text.text);
    if (seems_several(plain))
      throw InputError(text.origin, "{} seems to be several sets; give each a string of its own",
                       cite(text.text));
    for (const std::string& name : split(plain, std::string(name_separators) + "\t\n"))
      set.push_back({name, text.origin});
  }
  if (set.empty()) throw InputError(value.source.origin, "a set is empty");
  return set;
}

}  // namespace

GivenParts parts_of(const TomlValue& table) {
  return [&table](const char* key) {
    return table.find(key) == nullptr ? std::nullopt : std::optional(table.find(key)->source.origin);
  };
}

GivenParts parts_of(const Options& options) {
  return [&options](const char* key) {
    return options.has(key) ? std::optional(Origin{fmt::format("--{}", key)}) : std::nullopt;
  };
}

void refuse_caps(const GivenParts& given, const char* dashes) {
  for (const char* part : caps_keys) {
    if (const auto origin = given(part))
      throw InputError(*origin, R"({0}{1} is for every n; give {0}n values without end, such as "2, 4, ...")",
                       dashes, part);
  }
}

NamedSets read_named_sets(const Source& file) {
  SetList list = read_set_list(file);
  NamedSets named{{}, std::move(list.notes)};
  for (std::size_t set = 0; set < list.board.lines.size(); ++set) {
    Words& words = named.sets.emplace_back();
    for (const Cell cell : list.board.lines[set].cells)
      words.push_back({list.board.names[cell], list.origins[set]});
  }
  return named;
}

NamedSets read_named_sets(const TomlValue& value) {
  if (value.type == TomlValue::Type::text) return read_named_sets(value.text());
  NamedSets named;
  for (const TomlValue& set : value.list()) named.sets.push_back(set_in(set));
  if (named.sets.empty()) throw InputError(value.source.origin, "the list of sets is empty");
  if (named.sets.size() > max_lines)
    throw InputError(value.source.origin, "the strategy exceeds the limit of {} sets", max_lines);
  if (std::ranges::all_of(named.sets, [](const Words& set) { return set.size() == 1; }) &&
      named.sets.size() > 1) {
    throw InputError(
        value.source.origin,
        "each of these sets has one cell; put the cells of a set in one string, as in \"r1c1 r1c2\"");
  }
  return named;
}

Sets read_sets(const Game& game, NamedSets& named) {
  Sets sets;
  std::set<Cells> known;
  bool is_noted = false;
  for (const Words& words : named.sets) {
    Cells set = read_cells(game.board, words);
    std::sort(set.begin(), set.end());
    if (const auto twice = std::adjacent_find(set.begin(), set.end()); twice != set.end())
      throw InputError(words[0].origin, "cell {} stands twice in this set", game.board.names[*twice]);
    const auto taken = std::ranges::find_if(set, [&](Cell cell) { return game.start[cell] == 'X'; });
    if (taken != set.end() && !is_noted) {
      named.notes.push_back(fmt::format("{}: X has a stone on {}, and a set with a stone serves no line",
                                        words[0].origin.text(), game.board.names[*taken]));
      is_noted = true;
    }
    if (known.insert(set).second) sets.push_back(std::move(set));
  }
  return sets;
}

std::string sets_toml(const std::vector<std::string>& sets) {
  std::string text = "sets = [\n";
  for (const std::string& set : sets) text += "  " + toml_string(set) + ",\n";
  return text + "]\n";
}

}  // namespace pairproof::positional
