#include "encoder/core/endless.hpp"

#include <boost/algorithm/string.hpp>

#include "encoder/core/input/row_values.hpp"

namespace pairproof {
namespace {

// Each member of a list stands for itself, unless the last one is only the dots of all that come before it.
std::vector<Source> parts_of_values(const TomlValue& key) {
  std::vector<Source> parts;
  std::vector<std::string> texts;
  for (const TomlValue& member : key.list()) texts.push_back(parts.emplace_back(member.text_or_integer()).text);
  const auto has_number = [](const std::string& text) { return text.find_first_of("0123456789") != text.npos; };
  if (!texts.empty() && std::ranges::all_of(texts, has_number)) return parts;
  return {{boost::join(texts, ", "), key.source.origin}};
}

std::vector<Progression> read_progressions(const TomlValue& key) {
  constexpr std::size_t most_single_values = 4096;
  std::vector<Progression> all;
  for (const Source& part : parts_of_values(key)) {
    if (const std::optional<Progression> endless = endless_values(part)) {
      all.push_back(*endless);
      continue;
    }
    const RowValues values(part);
    if (all.size() + values.size() > most_single_values)
      throw InputError(part.origin, "{} exceeds the limit of {} single values", key.key, most_single_values);
    for (std::size_t index = 0; index < values.size(); ++index) all.push_back({values.at(index)});
  }
  for (const Progression values : all) {
    if (values.first == 0)
      throw InputError(key.source.origin, "a board needs a column; start {} at 1 or more", key.key);
    if (std::max(values.first, values.step) > max_endless_start)
      throw InputError(key.source.origin, "{} exceeds the limit of {} for a first term or a step", key.key,
                       max_endless_start);
  }
  return all;
}

}  // namespace

bool is_endless(const TomlValue& file) {
  if (file.find("m") != nullptr || file.find("except") != nullptr) return true;
  const TomlValue* key = file.find("n");
  return key != nullptr && std::ranges::any_of(parts_of_values(*key), [](const Source& part) {
           return endless_values(part).has_value();
         });
}

bool is_endless(const Options& options) { return options.has("n") && endless_values(options.required("n")); }

EndlessGame read_endless_game(const TomlValue& file, const fs::path& folder) {
  const TomlValue& lengths = file.require("n");
  const TomlValue* widths = file.find("m");
  const TomlValue* exceptions = file.find("except");
  EndlessGame game{
      NamePattern({file.require("game").text(), folder}), {.has_m = widths != nullptr}, lengths.source.origin};
  for (const Progression n : read_progressions(lengths)) {
    for (const Progression m : widths != nullptr ? read_progressions(*widths) : std::vector<Progression>(1))
      game.scope.stated.push_back({n, m});
  }
  if (exceptions == nullptr || exceptions->list().empty()) return game;
  if (widths != nullptr)
    throw InputError(exceptions->source.origin, "except gives values of n, and does not go with m");
  for (const Progression n : read_progressions(*exceptions)) game.scope.excepted.push_back({n});
  return game;
}

TomlValue as_statement_file(const Options& options, const std::vector<std::string>& strategy_keys) {
  const auto table_of = [&](const std::vector<std::string>& keys) {
    TomlValue table{TomlValue::Type::table, "strategy", {"", {"--game"}}};
    for (const std::string& key : keys) {
      if (options.has(key)) table.members.push_back({TomlValue::Type::text, key, options.required(key)});
    }
    return table;
  };
  TomlValue file = table_of({"game", "n", "first", "maker", "breaker", "bias", "moves"});
  if (const TomlValue strategy = table_of(strategy_keys); !strategy.members.empty())
    file.members.push_back(strategy);
  return file;
}

void refuse_endless(const Source& game, const std::string& why) {
  throw InputError(
      game.origin,
      "no argument for every n is known for {}{}. These families work: k in a row or a shape, as in "
      "\"tictactoe 4xn k=4\", also on a torus; domination and total-domination on Pn, Cn, or a named graph "
      "times one of those, as in P3xPn; build on such paths; and placement games that no line ends, such as "
      "cram "
      "and snort, on these boards, on nxn and on mxn. A game with a name also makes a table, if n has a last "
      "value",
      cite(game.text), why.empty() ? "" : ", since " + why);
}

}  // namespace pairproof
