#include "encoder/quarto/analysis_reader.hpp"

#include <map>
#include <set>

#include "encoder/quarto/notation.hpp"

namespace pairproof::quarto {
namespace {

constexpr std::size_t max_cases = 2000;
constexpr std::size_t max_name_bytes = 100;

struct Case {
  Step step;
  Origin origin;
  std::string within = "cover";
  Origin within_origin;
};

// A name becomes a part of file names.
std::string read_name(const TomlValue& value) {
  const Source& source = value.text_or_integer();
  const std::string name = one_line(source.text);
  if (name.empty() || name != boost::trim_copy(plain_spaces(source.text)) ||
      name.find_first_of("/\\") != std::string::npos) {
    throw InputError(source.origin,
                     "the name {} is empty, or has a slash, a control character or two spaces in a row",
                     cite(source.text));
  }
  if (name.size() > max_name_bytes)
    throw InputError(source.origin, "the name exceeds the limit of {} bytes", max_name_bytes);
  return "case-" + name;
}

// The keys that the cover and a case share.
void read_reason(const TomlValue& table, const Board& board, Step& step) {
  const TomlValue* by = table.find("by");
  if (const TomlValue* impossible = table.find("impossible")) step.impossible = impossible->boolean();
  if (by != nullptr && step.impossible)
    throw InputError(by->source.origin, "an impossible step cites no lines; remove \"by\" or \"impossible\"");
  if (by != nullptr) {
    std::set<std::size_t> cited;
    for (const TomlValue& entry : by->list()) {
      for (const std::size_t line : read_lines(board, entry.text())) cited.insert(line);
    }
    step.cited.assign(cited.begin(), cited.end());
  }
  if (const TomlValue* kinds = table.find("up-to")) {
    step.stated_up_to = UpTo{};
    for (const TomlValue& kind : kinds->list()) read_symmetry_kind(kind.text(), *step.stated_up_to);
  }
}

std::vector<Case> read_cases(const TomlValue& list, const Game& game, Mask ignored) {
  if (list.members.size() > max_cases)
    throw InputError(list.source.origin, "the analysis exceeds the limit of {} cases", max_cases);
  std::vector<Case> cases;
  std::set<std::string> names;
  for (const TomlValue& table : list.list()) {
    table.allow_keys({"name", "within", "board", "by", "impossible", "up-to"});
    Case& next = cases.emplace_back();
    next.origin = table.require("name").source.origin;
    next.step.name = read_name(table.require("name"));
    if (!names.insert(next.step.name).second)
      throw InputError(next.origin, "two cases are called {}", cite(next.step.name.substr(5)));
    next.step.board = read_pattern(game, table.require("board").text(), ignored);
    read_reason(table, game.board(), next.step);
    if (const TomlValue* within = table.find("within")) {
      next.within = read_name(*within);
      next.within_origin = within->source.origin;
    }
  }
  for (const Case& entry : cases) {
    if (entry.within == "cover" || names.contains(entry.within)) continue;
    throw InputError(entry.within_origin, "there is no case {} to be within", cite(entry.within.substr(5)));
  }
  return cases;
}

}  // namespace

Analysis read_analysis(const TomlValue& table, const Game& game) {
  table.allow_keys({"of", "ignore", "by", "impossible", "up-to", "case"});
  if (!game.has_trees()) throw InputError(table.source.origin, "a case analysis has a limit of 16 cells");
  const Source& of = table.require("of").text();
  if (boost::to_lower_copy(boost::trim_copy(plain_signs(of.text))) != "never-draws")
    throw InputError(of.origin, "an analysis is of \"never-draws\", not {}", cite(of.text));
  Analysis analysis;
  if (const TomlValue* ignore = table.find("ignore")) {
    for (const TomlValue& trait : ignore->list()) analysis.ignored |= read_traits(game, trait.text());
  }
  read_reason(table, game.board(), analysis.steps.emplace_back(Step{"cover"}));

  const TomlValue* list = table.find("case");
  std::vector<Case> waiting = list == nullptr ? std::vector<Case>() : read_cases(*list, game, analysis.ignored);
  std::map<std::string, std::size_t> placed{{"cover", 0}};
  while (!waiting.empty()) {
    const std::size_t before = waiting.size();
    std::erase_if(waiting, [&](const Case& entry) {
      if (!placed.contains(entry.within)) return false;
      placed[entry.step.name] = analysis.steps.size();
      analysis.steps.push_back(entry.step);
      analysis.steps.back().parent = placed[entry.within];
      return true;
    });
    if (waiting.size() == before) {
      throw InputError(waiting[0].within_origin,
                       "\"within\" leads from case {} into a cycle; the cases must form a tree",
                       cite(waiting[0].step.name.substr(5)));
    }
  }
  return analysis;
}

}  // namespace pairproof::quarto
