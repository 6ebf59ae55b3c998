#include "encoder/core/input/name_pattern.hpp"

#include <algorithm>

#include "encoder/core/input/graph_file.hpp"

namespace pairproof {
namespace {

std::string extension_of(const std::string& path) {
  return boost::to_lower_copy(fs::path(path).extension().string());
}

bool names_graph_file(const std::string& graph) {
  return std::ranges::count(graph_extensions(), extension_of(graph)) > 0;
}

// Whether its letters are those of a path or of graph6, and no name.
bool is_verbatim(const std::string& graph) {
  return !extension_of(graph).empty() || graph.starts_with("graph6:");
}

// A shape such as XX/.X may seem to have an extension too.
bool names_game_file(const GameName& name) {
  return name.extension.find_first_not_of("./x") != std::string::npos &&
         name.extension.find(' ') == std::string::npos;
}

// Whether the letters are of a size or a product, as in 4xn, nxn and P3xPn, and no word.
bool is_size(const std::string& letters) {
  return std::ranges::all_of(split(letters, "x"), [](const std::string& factor) {
    return is_among(factor, "n p c k q pn cn kn qn petersen m pm cm");
  });
}

}  // namespace

NamePattern::NamePattern(GameName name)
    : name_(std::move(name)), text_(boost::trim_copy(plain_spaces(name_.source.text))) {
  const std::string lower = boost::to_lower_copy(text_);
  constexpr std::string_view on = " on ";
  constexpr std::string_view build = "build ";
  const std::size_t rule_end = lower.find(on);
  if (rule_end == std::string::npos) {
    if (!names_game_file(name_) && !text_.starts_with("graph6:")) find_places(0, text_.size());
    return;
  }
  const std::size_t verb = lower.substr(0, rule_end).find(build);
  const std::size_t built_start = verb == std::string::npos ? rule_end : verb + build.size();
  built_ = boost::trim_copy(text_.substr(built_start, rule_end - built_start));
  host_ = boost::trim_copy(text_.substr(rule_end + on.size()));
  if (!is_verbatim(built_)) find_places(built_start, rule_end);
  if (!is_verbatim(host_)) find_places(rule_end + on.size(), text_.size());
}

void NamePattern::find_places(std::size_t start, std::size_t end) {
  constexpr const char* alphabet = "abcdefghijklmnopqrstuvwxyz";
  const std::string lower = boost::to_lower_copy(text_.substr(0, end));
  for (std::size_t at = lower.find_first_of("nm", start); at != std::string::npos;
       at = lower.find_first_of("nm", at + 1)) {
    const std::size_t before = lower.find_last_not_of(alphabet, at);
    const std::size_t first = before == std::string::npos ? 0 : before + 1;
    const std::size_t past = std::min(lower.find_first_not_of(alphabet, at), end);
    const bool is_of_petersen = lower.substr(first, at - first).ends_with("peterse");
    if (is_of_petersen || !is_size(lower.substr(first, past - first))) continue;
    const std::string neighbours = (at == 0 ? "" : lower.substr(at - 1, 1)) + lower.substr(at + 1, 1);
    if (neighbours.find_first_of("0123456789+-") != std::string::npos) {
      throw InputError(
          name_.source.origin,
          R"(n stands for a whole number, with no arithmetic; choose its values instead, as in "4, 6, ..., 12")");
    }
    places_.push_back(at);
  }
}

std::string NamePattern::with_numbers(const std::string& n, const std::string& m) const {
  std::string text = text_;
  for (std::size_t i = places_.size(); i > 0; --i)
    text.replace(places_[i - 1], 1, is_n(places_[i - 1]) ? n : m);
  return text;
}

GameName NamePattern::with_size(Size size) const {
  GameName game({with_numbers(std::to_string(size.n), std::to_string(size.m)), name_.source.origin},
                name_.folder);
  game.may_be_trivial = true;
  game.size = size;
  return game;
}

bool NamePattern::reads_standard_input() const { return plain_signs(host_) == "-"; }

std::optional<fs::path> NamePattern::graph6_file() const {
  return extension_of(host_) == ".g6" ? std::optional(name_.folder / host_) : std::nullopt;
}

std::string NamePattern::with_graph(const std::string& graph6) const {
  return text_.substr(0, text_.size() - host_.size()) + "graph6:" + graph6;
}

std::vector<fs::path> NamePattern::graph_files() const {
  std::vector<fs::path> files;
  for (const std::string& graph : {built_, host_}) {
    if (names_graph_file(graph)) files.push_back(name_.folder / graph);
  }
  return files;
}

}  // namespace pairproof
