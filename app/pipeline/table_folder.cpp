#include "app/pipeline/table_folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

#include "app/pipeline/output_lock.hpp"
#include "app/pipeline/own_files.hpp"
#include "app/pipeline/publish.hpp"
#include "app/pipeline/set_aside.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

constexpr const char* label_file = "table.txt";

std::vector<fs::path> entries_of(const fs::path& folder) { return {fs::directory_iterator(folder), {}}; }

// They are all told apart before one moves, since a proof is known as ours by the formula beside it.
std::vector<fs::path> own_files_in(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [](const fs::path& file) { return !is_own_file(file); });
  return files;
}

// One call for all that has been written, where a sync of each file would take longer than its proof did.
void sync_disk_of(const fs::path& folder) {
  const int file = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) cannot("sync", folder);
  const int cause = syncfs(file) == 0 ? 0 : errno;
  close(file);
  errno = cause;
  if (cause != 0) cannot("write", folder);
}

// The two may be on different disks.
void move_row(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (!error) return;
  fs::create_directory(to);
  for (const fs::path& file : entries_of(from)) link_or_copy(file, to / file.filename());
}

}  // namespace

std::string TableLabel::text() const {
  return fmt::format(
      "pairproof table 1\ncommand {}\ngame {}\noptions {}\ngraphs {}\nchecksum {:016x}\nclaimed {}\n", command,
      one_line(game), one_line(options), graphs, checksum, claimed);
}

std::optional<TableLabel> table_label_in(const fs::path& folder) {
  if (!is_own_file(folder / label_file)) return std::nullopt;
  std::map<std::string, std::string> values;
  for (const std::string& line : lines_of(read_file(folder / label_file, max_input_bytes))) {
    const std::size_t space = std::min(line.find(' '), line.size());
    values[line.substr(0, space)] = one_line(line.substr(space));
  }
  return TableLabel{values["command"],
                    values["game"],
                    values["options"],
                    to_number(values["graphs"]).value_or(0),
                    0,
                    to_number(values["claimed"]).value_or(0)};
}

void require_claimed_rows(const fs::path& folder) {
  const std::optional<TableLabel> label = table_label_in(folder);
  if (!label) return;
  const auto rows = static_cast<std::size_t>(std::ranges::count_if(entries_of(folder), [](const fs::path& row) {
    return row_number(row.filename().string()) && fs::exists(row / "statement.txt");
  }));
  if (rows >= label->claimed) return;
  throw InputError(
      {folder.string()},
      "this table has evidence for {} of its {} rows; prove the rest, or name the folder of one row", rows,
      label->claimed);
}

void set_table_aside(const fs::path& folder, const Note& note) {
  fs::path side;
  const auto move_aside = [&](const std::vector<fs::path>& files, const fs::path& row) {
    if (files.empty()) return;
    if (side.empty()) side = make_side_folder(folder, "old");
    fs::create_directories(side / row);
    for (const fs::path& file : files) fs::rename(file, side / row / file.filename());
  };
  for (const fs::path& row : entries_of(folder)) {
    if (!row_number(row.filename().string())) continue;
    if (fs::is_symlink(row)) in_the_way(row);
    if (!fs::is_directory(row)) continue;
    move_aside(own_files_in(row), row.filename());
    rmdir(row.c_str());  // unless the user has files in it
  }
  move_aside(own_files_in(folder), "");  // last, so that no row is ever without its label
  if (side.empty()) return;
  sync_disk_of(side);
  note(fmt::format("the evidence in {} is of another table or game; it is set aside in {}",
                   visible(folder.string()), visible(side.string())));
}

TableFolder::TableFolder(const fs::path& output, const std::string& name, const TableLabel& label,
                         RowValues claimed, const Deadline& deadline, Note note)
    : folder_(output / name),
      lock_(output / lock_file),
      label_(label.text()),
      claimed_(std::move(claimed)),
      deadline_(deadline),
      note_(std::move(note)) {}

// Another run may have put its table here since this one last held the lock.
void TableFolder::take_over() const {
  const fs::path label = folder_ / label_file;
  make_folders(folder_);
  require_replaceable(label);
  if (fs::exists(label) && read_file(label, no_limit) == label_) return;
  set_table_aside(folder_, note_);
  if (claimed_.size() > 0) mark_as_unfinished();
  replace_file(label, label_);
}

void TableFolder::mark_as_unfinished() const {
  const fs::path file = folder_ / "statement.txt";
  require_replaceable(file);
  const std::string header = lines_of(statement_text({})).at(0);
  // The checker quotes the line at which it stops.
  replace_file(file, header + "\nrows-of-this-table-lack-evidence\nend\n");
}

void TableFolder::bring_up_to_date() const {
  check_can_publish(folder_, {});
  make_folders(folder_);
  const OutputLock lock(lock_, deadline_, note_);
  take_over();
  for (std::size_t index = 0; index < claimed_.size(); ++index) {
    if (!fs::exists(folder_ / row_name(claimed_.at(index)) / "statement.txt")) return mark_as_unfinished();
  }
  if (is_own_file(folder_ / "statement.txt")) fs::remove(folder_ / "statement.txt");
}

void TableFolder::require_clear_way(std::size_t n, const std::vector<std::string>& claims) const {
  const fs::path row = folder_ / row_name(n);
  if (fs::exists(fs::symlink_status(row))) check_can_publish(row, claims);
}

void TableFolder::publish(const fs::path& checked, std::vector<Job> rows) const {
  if (rows.empty()) return;
  const fs::path side = make_side_folder(folder_, "new");
  try {
    for (const Job& row : rows) {
      move_row(checked / row.name, side / row.name);
      std::map<std::string, std::string> extras = row.extras;
      extras.merge(row.statement.subject->companions());
      for (const auto& [name, text] : extras) write_file(side / row.name / name, text);
    }
    sync_disk_of(side);
    const OutputLock lock(lock_, deadline_, note_);
    take_over();
    for (Job& row : rows) install(side / row.name, row);
    sync_to_disk(folder_);
  } catch (...) {
    note_("some rows that this run has checked are not published, but are kept in " + visible(side.string()));
    throw;
  }
  fs::remove_all(side);
  rmdir(side.parent_path().c_str());  // if it is empty
}

void TableFolder::install(const fs::path& side, Job& row) const {
  const fs::path place = folder_ / row.name;
  if (!fs::exists(fs::symlink_status(place))) return fs::rename(side, place);
  const auto is_there = [&](const fs::path& file) { return have_same_bytes(file, place / file.filename()); };
  if (std::ranges::all_of(entries_of(side), is_there)) return;
  for (Result& result : row.results) {
    if (result.checked) result.checked->folder = side;
  }
  pairproof::publish(folder_, {row}, deadline_, note_, [](const std::function<void()>& work) { work(); });
}

}  // namespace pairproof
