#include "encoder/positional/claims/split_notation.hpp"

#include <algorithm>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/split/planner.hpp"

namespace pairproof::positional {
namespace {

// Without its subgames.
Split split_of(const Subject& subject, const std::string& claim, bool expected) {
  Split split{claim, expected, subject.game, expected == (claim == "first-player-wins") ? 'X' : 'O'};
  if (!split.is_ordinary()) return split;
  split.limit = claim == "drawn" ? subject.ordinary.times : move_limit(subject.ordinary);
  split.race = race_of(subject.game, subject.ordinary, split.limit);
  return split;
}

const TomlValue& claim_to_split(const TomlValue& value, const std::vector<TomlValue>& claims) {
  std::vector<std::string> names;
  for (const TomlValue& claim : claims) {
    if (is_among(claim.key, "breaker-wins first-player-wins drawn")) names.push_back(claim.key);
  }
  const Origin& origin = value.source.origin;
  if (names.empty())
    throw InputError(
        origin,
        "only breaker-wins, first-player-wins or drawn can be split, and this file claims none of them");
  const TomlValue* chosen = value.find("claim");
  if (chosen == nullptr && names.size() > 1)
    throw InputError(origin, "only one claim can be split; name {} as claim under [split]",
                     listing(names, "or"));
  const std::string name =
      chosen == nullptr ? names[0] : boost::to_lower_copy(one_line(plain_signs(chosen->text().text)));
  if (chosen != nullptr && std::ranges::count(names, name) == 0)
    throw InputError(chosen->source.origin, "{} is no claim of this file that can be split{}", cite(name),
                     suggestion(name, names));
  return *std::ranges::find(claims, name, &TomlValue::key);
}

std::size_t read_split_depth(const TomlValue& value) {
  constexpr std::size_t deepest = max_split_moves / 2;
  const std::string text = one_line(value.text_or_integer().text);
  const std::uint64_t depth = to_number(text).value_or(0);
  if (depth == 0 || depth > deepest) {
    throw InputError(value.source.origin, "the depth of a split is a whole number from 1 to {}, not {}",
                     deepest, cite(text));
  }
  return depth;
}

// Cells with spaces or commas between them, or the name of a subgame.
Cells cells_of_play(const Board& board, const Source& source) {
  const std::string text = one_line(plain_signs(source.text));
  const std::string prefix = "after-";
  const bool is_name =
      text.starts_with(prefix) && text.find(' ') == std::string::npos && !find_cell(board, text);
  Cells cells;
  if (is_name) {
    for (const std::string& word : split(text.substr(prefix.size()), "-")) {
      const std::uint64_t number = has_plain_names(board) ? 0 : to_number(word).value_or(0);
      cells.push_back(number > 0 && number <= board.size() ? Cell(number - 1)
                                                           : read_cell(board, {word, source.origin}));
    }
    return cells;
  }
  for (const std::string& word : split(text, " ")) {
    for (const std::string& name : find_cell(board, word) ? std::vector{word} : split(word, ","))
      cells.push_back(read_cell(board, {name, source.origin}));
  }
  return cells;
}

SplitRequest::Play read_split_play(const Game& race, const Source& source) {
  const Cells moves = cells_of_play(race.board, source);
  if (moves.empty() || moves.size() > max_split_moves - 2)
    throw InputError(source.origin, "a play must have from 1 to {} moves", max_split_moves - 2);
  Game rest = race;
  for (const Cell move : moves) {
    const std::string& name = race.board.names[move];
    if (rest.start[move] != '.') throw InputError(source.origin, "{} is taken", name);
    const Cells& openings = rest.race.openings;
    if (!openings.empty() && std::ranges::count(openings, move) == 0)
      throw InputError(source.origin, "the first move must be one of {}", race.board.list(openings));
    const bool was_over = legal_moves(rest).empty();
    if (!was_over) rest = rest_after(std::move(rest), {move});
    if (legal_moves(rest).empty())
      throw InputError(source.origin, "the game is over {} {}, so there is nothing to split",
                       was_over ? "before" : "after", name);
  }
  return {moves, source.origin};
}

}  // namespace

std::shared_ptr<const Split> read_split(const Subject& subject, const TomlValue& value,
                                        const std::vector<TomlValue>& claims) {
  const bool is_table = value.type == TomlValue::Type::table;
  if (!is_table && value.type != TomlValue::Type::integer)
    throw InputError(value.source.origin,
                     "split must be a depth, such as 1, or a table with depth, plays or claim");
  if (is_table) value.allow_keys({"claim", "depth", "plays"});
  const TomlValue& claim = claim_to_split(value, claims);
  if (claim.key == "drawn" && !allows_stealing(subject.game, subject.ordinary)) {
    throw InputError(value.source.origin,
                     "drawn can be split only on an empty board with the same lines for both players, and X "
                     "first and free to take any cell; first-player-wins can be split on any");
  }
  Split split = split_of(subject, claim.key, claim.boolean());
  SplitRequest request{value.source.origin};
  if (const TomlValue* depth = is_table ? value.find("depth") : &value)
    request.depth = read_split_depth(*depth);
  if (const TomlValue* plays = value.find("plays")) {
    for (const TomlValue& play : plays->list())
      request.plays.push_back(read_split_play(split.race, play.text()));
  }
  plan_split(split, request);
  return std::make_shared<Split>(std::move(split));
}

std::shared_ptr<const Split> take_split(const Subject& subject, PlainReader& in) {
  const Words head = in.take("split").words;
  Split split = split_of(subject, head.at(0).text, head.at(1).text == "true");
  while (in.at("subgame")) {
    const Words words = in.take("subgame").words;
    split.subgames.push_back(
        {words.at(0).text, read_cells(split.race.board, {words.begin() + 1, words.end()})});
  }
  if (in.at("cover")) in.skip();  // the certificate of a subgame has none
  return std::make_shared<Split>(std::move(split));
}

std::string split_line(const Split& split) {
  return plain_line("split", fmt::format("{} {}", split.claim, split.expected));
}

std::string subgame_line(const Split& split, const Subgame& subgame) {
  return plain_line("subgame", subgame.name + " " + split.race.board.list(subgame.play));
}

}  // namespace pairproof::positional
