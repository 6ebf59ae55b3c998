// The evidence of a table: a folder for each row, and beside them table.txt, which says what table they are of.
// All rows of another table are set aside before one of this table goes in.
//
// Rows are published batch by batch, in the steps of publish.hpp. But a batch is synced as a whole, and a new
// row goes in by one rename. Only a row that has other evidence already takes the slow way, file by file.
#pragma once

#include "app/pipeline/job.hpp"
#include "encoder/core/input/row_values.hpp"

namespace pairproof {

// What table.txt says. None of it is checked.
struct TableLabel {
  std::string command;  // find or prove
  std::string game;
  std::string options;
  std::size_t graphs = 0;      // 0 if n stands in the name
  std::uint64_t checksum = 0;  // of whatever else makes the table what it is
  std::size_t claimed = 0;     // the rows of which a statement file claims something

  [[nodiscard]] std::string text() const;
};

// Nothing unless the folder is that of a table. The checksum is not read.
std::optional<TableLabel> table_label_in(const fs::path& folder);

// Throws InputError if the folder is that of a table, and lacks a row that its statement file claims.
void require_claimed_rows(const fs::path& folder);

// Moves what pairproof wrote, in the folder and in its rows, to a side folder. The caller holds the lock.
void set_table_aside(const fs::path& folder, const Note& note);

class TableFolder {
 public:
  // While one of the `claimed` rows has no folder, the table has a statement that does not verify.
  TableFolder(const fs::path& output, const std::string& name, const TableLabel& label, RowValues claimed,
              const Deadline& deadline, Note note);

  // For before the first row and after the last. Fails if a user's file is in the way.
  void bring_up_to_date() const;
  // Fails now if it would in `publish`.
  void require_clear_way(std::size_t n, const std::vector<std::string>& claims) const;
  // Each job is called as its row, and was checked in the folder of that name under `checked`, which is used
  // up. From any thread.
  void publish(const fs::path& checked, std::vector<Job> rows) const;

 private:
  void take_over() const;
  void mark_as_unfinished() const;
  void install(const fs::path& side, Job& row) const;

  fs::path folder_, lock_;
  std::string label_;
  RowValues claimed_;
  Deadline deadline_;
  Note note_;
};

}  // namespace pairproof
