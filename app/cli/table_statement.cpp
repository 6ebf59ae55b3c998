#include "app/cli/table_statement.hpp"

#include <algorithm>

#include "encoder/core/statement_file.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof::cli {
namespace {

// Such as "3..9", 7 or [3, 5, 7].
std::optional<Source> values_in(const TomlValue& file) {
  const TomlValue* key = file.find("n");
  if (key == nullptr) return std::nullopt;
  std::vector<std::string> parts;
  for (const TomlValue& part : key->list()) parts.push_back(part.text_or_integer().text);
  return Source{boost::join(parts, ", "), key->source.origin};
}

NamePattern pattern_in(const TomlValue& file, const fs::path& path) {
  return NamePattern({file.require("game").text(), path.parent_path()});
}

}  // namespace

bool TableStatement::is_in(const Source& text, const fs::path& path) {
  const TomlValue file = parse_toml(text);
  if (file.find("game") == nullptr || is_endless(file)) return false;
  return file.find("n") != nullptr || names_table(pattern_in(file, path));
}

TableStatement::TableStatement(const Source& text, const fs::path& path, std::string called,
                               const Families& families)
    : toml_(parse_toml(text)),
      source_(std::make_shared<RowSource>(pattern_in(toml_, path), values_in(toml_),
                                          R"(n = "3..9", at the top beside game)")),
      families_(families),
      file_(std::move(called)),
      name_(path.stem()),
      checksum_(checksum(text.text, source_->input_checksum())) {
  source_->try_out(values(), [this](const GameName& game) { sample_ = statement_of(game); });
  require_claims(sample_, path);
  mention_notes(*sample_.subject);
}

Statement TableStatement::statement_of(const GameName& game) const {
  try {
    return read_row_statement(toml_, game, families_);
  } catch (const InputError& error) {
    // A fault in another key, such as a strategy that fits only some rows, does not say in which row it is.
    if (std::string_view(error.what()).starts_with(game.source.origin.text())) throw;
    throw InputError(game.source.origin, "{}", error.what());
  }
}

bool TableStatement::choose_row(const std::string& name) {
  const std::string typed = one_line(plain_signs(name));
  const std::size_t slash = typed.find('/');
  const std::optional<std::size_t> n = row_number(boost::to_lower_copy(typed.substr(0, slash)));
  if (!n || !values().contains(*n)) return false;
  std::vector<std::string> names = statement_of(source_->game_of(source_->row(*n))).names();
  if (slash != std::string::npos)
    std::erase_if(names, [&](const std::string& one) { return !boost::iequals(one, typed.substr(slash + 1)); });
  if (!names.empty()) in_rows_[*n].insert(names.begin(), names.end());
  return !names.empty();
}

void TableStatement::choose_claim(const std::string& name) {
  if (std::ranges::count(claim_names(), name) > 0) in_every_row_.insert(name);
}

void TableStatement::print_names() const {
  for (std::size_t index = 0; index < values().size(); ++index) {
    const Row row = source_->row(values().at(index));
    const Statement statement = statement_of(source_->game_of(row));
    for (const SharedClaim& claim : statement.claims) print(row_name(row.n) + "/" + claim->name() + "\n");
  }
}

Job TableStatement::job_of(std::size_t n, Statement statement) const {
  std::set<std::string> names = in_every_row_;
  if (const auto own = in_rows_.find(n); own != in_rows_.end())
    names.insert(own->second.begin(), own->second.end());
  Job job{file_, name_, std::move(statement)};
  job.choose(names);
  return job;
}

TablePlan TableStatement::plan() const {
  std::set<std::size_t> rows;
  for (const auto& [n, names] : in_rows_) rows.insert(n);
  return {file_,
          name_,
          sample_.title,
          source_,
          is_all_chosen_ || !in_every_row_.empty() ? values() : RowValues(rows),
          [this](std::size_t n, const GameName& game) { return RowTask{job_of(n, statement_of(game))}; },
          [this](std::size_t n) { return job_of(n, sample_); }};
}

TableLabel TableStatement::label() const {
  return {"prove", source_->name(), "", source_->graph_count(), checksum_, values().size()};
}

}  // namespace pairproof::cli
