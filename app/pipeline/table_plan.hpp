// What a command asks of the rows of a table, and what it gets back for each.
#pragma once

#include "app/pipeline/row_source.hpp"
#include "app/pipeline/table_folder.hpp"
#include "encoder/core/survey.hpp"

namespace pairproof {

// A job with its chosen claims, or else a survey that will state them.
struct RowTask {
  Job job;
  std::shared_ptr<Survey> survey;
  std::vector<std::string> order;  // of the survey's claims, in a statement file
};

struct TablePlan {
  std::string file;  // as the user named it
  std::string name;  // of its evidence folder
  std::string title;
  std::shared_ptr<const RowSource> source;
  RowValues chosen;
  // From any thread. Throws InputError if there is no such game.
  std::function<RowTask(std::size_t n, const GameName&)> read;
  // The claims of a row that has not been read. Null if a survey states them.
  std::function<Job(std::size_t n)> unread;
  bool counts_stones = false;
  std::optional<TableFolder> folder;

  // What --claim leaves out of a statement: whole rows, as "n7", and claims of the others, as "n8/drawn".
  [[nodiscard]] std::vector<std::string> skipped() const;
};

struct FinishedRow {
  std::size_t index = 0;  // among the chosen
  Row row;
  Job job;
  Summary summary;          // of a survey
  std::string why_unknown;  // if it is
  std::string bad_input;    // why there is no such game, if there is none
  double seconds = 0;
};

}  // namespace pairproof
