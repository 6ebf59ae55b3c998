// A statement file that makes its claims of every row of a table. For --claim, "n7" names a row, "n7/drawn" one
// of its claims, and "drawn" that claim in every row.
#pragma once

#include "app/cli/command.hpp"
#include "app/pipeline/table_plan.hpp"

namespace pairproof::cli {

class TableStatement {
 public:
  // Whether the text of the file at `path` is about a table, and not about one game.
  static bool is_in(const Source& text, const fs::path& path);
  // `called` is the file's name for the user.
  TableStatement(const Source& text, const fs::path& path, std::string called, const Families& families);

  // Those of the claims that every row has.
  [[nodiscard]] std::vector<std::string> claim_names() const { return sample_.names(); }
  // Each takes a --claim. The first returns whether it names a row of this table, or a claim of one.
  bool choose_row(const std::string& name);
  void choose_claim(const std::string& name);
  void choose_all() { is_all_chosen_ = true; }
  void print_names() const;

  // It refers to this statement, and may have no rows.
  [[nodiscard]] TablePlan plan() const;
  [[nodiscard]] TableLabel label() const;
  [[nodiscard]] const RowValues& values() const { return source_->values(); }

 private:
  [[nodiscard]] Statement statement_of(const GameName& game) const;
  [[nodiscard]] Job job_of(std::size_t n, Statement statement) const;

  TomlValue toml_;
  std::shared_ptr<const RowSource> source_;
  const Families& families_;
  std::string file_, name_;
  std::uint64_t checksum_ = 0;
  Statement sample_;  // of some row

  bool is_all_chosen_ = false;
  std::set<std::string> in_every_row_;
  std::map<std::size_t, std::set<std::string>> in_rows_;
};

}  // namespace pairproof::cli
