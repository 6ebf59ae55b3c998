// The rows of a table: a name with each value of n put in, or a game on each graph of a graph6 stream.
#pragma once

#include "app/pipeline/spool.hpp"
#include "encoder/core/input/name_pattern.hpp"
#include "encoder/core/input/row_values.hpp"

namespace pairproof {

struct Row {
  std::size_t n = 0;
  std::string graph6;  // empty if n stands in the name
  std::string game;
  Origin origin;
};

// Whether the name makes a table even if no values of n are given. It reads no more than two rows of a file.
bool names_table(const NamePattern& pattern);

class RowSource {
 public:
  // Reads all the graphs, if there are any, so that a damaged file is refused before any search. `values` are
  // those of n, and `how_to_give` says how to add them. Throws InputError if they do not fit the name.
  RowSource(NamePattern pattern, const std::optional<Source>& values, const char* how_to_give);

  [[nodiscard]] const RowValues& values() const { return values_; }
  [[nodiscard]] std::size_t graph_count() const { return graph_count_; }  // 0 if n stands in the name
  [[nodiscard]] std::string name() const { return one_line(pattern_.name().source.text); }
  // Of the graphs that have come from files or from standard input.
  [[nodiscard]] std::uint64_t input_checksum() const { return checksum_; }

  // From any thread.
  [[nodiscard]] Row row(std::size_t n) const;
  [[nodiscard]] GameName game_of(const Row& row) const;

  // Has `read` read a game or two, so that a fault that is no single graph's is thrown at once. The last call
  // is one that has succeeded.
  void try_out(const RowValues& chosen, const std::function<void(const GameName&)>& read) const;

 private:
  void read_graphs();
  void read_on_any_graph(const std::function<void(const GameName&)>& read) const;

  NamePattern pattern_;
  RowValues values_;
  std::string stream_;             // its name
  std::unique_ptr<Spool> graphs_;  // each after the number of its line
  std::size_t graph_count_ = 0;
  std::uint64_t checksum_ = 0;
};

}  // namespace pairproof
