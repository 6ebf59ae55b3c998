#include "app/pipeline/row_source.hpp"

#include <fstream>
#include <iostream>
#include <sstream>

#include "encoder/core/input/graph_file.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof {
namespace {

// The rows of graph6 in a stream, without headers and blank lines, and with any line ends.
class Graph6Rows {
 public:
  Graph6Rows(std::istream& in, std::string name) : in_(&in), origin_{std::move(name), 0} {
    constexpr int least_mark_of_utf16 = 0xFE;
    if (in.peek() < least_mark_of_utf16) return;
    decoded_.str(decode(std::string(std::istreambuf_iterator<char>(in), {}), origin_.name).text);
    in_ = &decoded_;
  }

  std::optional<Source> next() {
    while (in_->peek() != EOF) {
      ++origin_.line;
      const std::string text = boost::erase_first_copy(one_line(take_line()), ">>graph6<<");
      if (!text.empty()) return Source{boost::trim_copy(text), origin_};
    }
    if (in_->bad()) throw InputError({origin_.name}, "cannot read the file: {}", last_system_error());
    return std::nullopt;
  }

 private:
  std::string take_line() {
    std::string line;
    int sign = in_->get();
    for (; sign != EOF && sign != '\n' && sign != '\r'; sign = in_->get()) {
      line += static_cast<char>(sign);
      if (line.size() > max_input_bytes)
        throw InputError(origin_, "the line exceeds the limit of {} MiB", max_input_bytes >> 20);
    }
    if (sign == '\r' && in_->peek() == '\n') in_->get();
    return line;
  }

  std::istream* in_;
  std::istringstream decoded_;
  Origin origin_;
};

bool may_have_many_graphs(const NamePattern& pattern) {
  if (pattern.reads_standard_input()) return true;
  const std::optional<fs::path> file = pattern.graph6_file();
  if (!file) return false;
  std::error_code missing;
  if (fs::is_fifo(*file, missing)) return true;  // which cannot be read twice
  if (!fs::is_regular_file(*file, missing)) return false;
  std::ifstream in(*file, std::ios::binary);
  Graph6Rows rows(in, file->string());
  const bool has_one = rows.next().has_value();
  return has_one && rows.next().has_value();
}

}  // namespace

bool names_table(const NamePattern& pattern) { return pattern.has_n() || may_have_many_graphs(pattern); }

RowSource::RowSource(NamePattern pattern, const std::optional<Source>& values, const char* how_to_give)
    : pattern_(std::move(pattern)) {
  const Origin& origin = pattern_.name().source.origin;
  if (values) values_ = RowValues(*values);
  if (pattern_.has_n() && may_have_many_graphs(pattern_))
    throw InputError(origin, "with many graphs n is the number of the row, so it cannot stand in the name too");
  if (pattern_.has_n() && !values)
    throw InputError(origin, "{} has an n; give its values, as in {}", cite(name()), how_to_give);
  for (const fs::path& file : pattern_.graph_files()) {
    const bool is_the_stream = !pattern_.has_n() && file == pattern_.graph6_file();
    if (!is_the_stream) checksum_ = checksum(read_file(file, max_input_bytes), checksum_);
  }
  if (pattern_.has_n()) return;
  const Origin& values_origin = values ? values->origin : origin;
  if (pattern_.name().extension == ".toml")
    throw InputError(
        values_origin,
        R"(a file of rules makes no table; an n in its board takes values without end, such as "2, 4, ...")");
  if (!pattern_.reads_standard_input() && !pattern_.graph6_file()) {
    throw InputError(
        values_origin,
        R"({} has no n to take these values; write it as in "tictactoe 4xn k=4" or "domination on Pn")",
        cite(name()));
  }
  read_graphs();
  if (!values) values_ = RowValues::from_one_to(graph_count_);
  if (values_.at(0) == 0 || values_.last() > graph_count_) {
    throw InputError(values_origin, "there is no row {}; those of {} run from 1 to {}",
                     values_.at(0) == 0 ? 0 : values_.last(), visible(stream_), graph_count_);
  }
}

void RowSource::read_graphs() {
  std::ifstream file;
  stream_ = "standard input";
  if (const std::optional<fs::path> path = pattern_.graph6_file()) {
    stream_ = path->string();
    file.open(*path, std::ios::binary);
    if (!file) throw InputError({stream_}, "cannot open the file: {}", last_system_error());
  }
  graphs_ = std::make_unique<Spool>();
  Graph6Rows rows(file.is_open() ? file : std::cin, stream_);
  while (const std::optional<Source> row = rows.next()) {
    (void)read_graph6(*row);
    if (graph_count_ == max_row_number)
      throw InputError(row->origin, "the table exceeds the limit of {} rows", max_row_number);
    graphs_->put(graph_count_++, fmt::format("{} {}", row->origin.line, row->text));
    checksum_ = checksum(row->text + "\n", checksum_);
  }
  if (graph_count_ == 0) throw InputError({stream_}, "there is no graph, so the table would have no row");
}

Row RowSource::row(std::size_t n) const {
  if (!graphs_) {
    const std::string place = pattern_.name().source.origin.text();
    return {n, "", pattern_.with_n(n), {fmt::format("{}, with n = {}", place, n)}};
  }
  const std::vector<std::string> words = split(graphs_->get(n - 1).value_or(""), " ");
  return {n, words.at(1), pattern_.with_graph(words[1]), {stream_, to_number(words[0]).value_or(0)}};
}

GameName RowSource::game_of(const Row& row) const {
  GameName game({row.game, row.origin}, pattern_.name().folder);
  game.may_be_trivial = true;
  return game;
}

void RowSource::try_out(const RowValues& chosen, const std::function<void(const GameName&)>& read) const {
  const GameName first = game_of(row(chosen.at(0)));
  if (!graphs_) {
    // A number is too small or too large for a game at the ends, if anywhere.
    read(first);
    if (chosen.size() > 1) read(game_of(row(chosen.last())));
    return;
  }
  try {
    return read(first);
  } catch (const InputError&) {
    read_on_any_graph(read);  // if that works, the fault is the first graph's, and costs only its row
  }
}

void RowSource::read_on_any_graph(const std::function<void(const GameName&)>& read) const {
  constexpr const char* petersen = "IheA@GUAo";  // on which every game can be played
  const Row stand_in{0, petersen, pattern_.with_graph(petersen), pattern_.name().source.origin};
  try {
    read(game_of(stand_in));
  } catch (const InputError& error) {
    // The user is told of the name that was typed.
    const std::string start = stand_in.origin.text() + ": ";
    const std::string message =
        boost::replace_all_copy(std::string(error.what()), cite(stand_in.game), cite(name()));
    if (!message.starts_with(start)) throw;
    throw InputError(stand_in.origin, "{}", message.substr(start.size()));
  }
}

}  // namespace pairproof
