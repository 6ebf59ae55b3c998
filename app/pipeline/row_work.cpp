#include "app/pipeline/row_work.hpp"

#include <algorithm>

#include "app/pipeline/survey_run.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof {
namespace {

bool is_found(const Result& result) { return result.finding.verdict != Verdict::unknown; }

bool blames_time(const std::string& remark) { return remark.find(out_of_time) != std::string::npos; }

}  // namespace

RowWork::RowWork(const TablePlan& plan, std::size_t index, std::shared_ptr<SavedWork> saved, Staging& staging)
    : plan_(plan),
      saved_(std::move(saved)),
      staging_(staging),
      row_{index, plan.source->row(plan.chosen.at(index))} {}

void RowWork::decide(const Context& context, std::optional<double> slice) {
  const Stopwatch watch;
  for (bool is_done = false; !is_done;) {
    context_ = context;
    context_.journals = saved_->shelf(place(), "");
    try {
      saved_->with_room([&] { read_and_decide(slice); });
      is_done = true;
    } catch (const Rejected&) {
      if (!distrust()) throw;
    }
  }
  row_.seconds = watch.seconds();
}

void RowWork::read_and_decide(std::optional<double> slice) {
  row_ = {row_.index, row_.row};
  survey_.reset();
  for (const fs::path& left : fs::directory_iterator(context_.folder)) fs::remove_all(left);
  const Deadline whole = context_.deadline;
  try {
    RowTask task = plan_.read(row_.row.n, plan_.source->game_of(row_.row));
    row_.job = std::move(task.job);
    survey_ = std::move(task.survey);
    order_ = survey_ ? std::move(task.order) : row_.job.statement.names();
  } catch (const InputError& error) {
    row_.bad_input = error.what();
    return;
  } catch (const OutOfBudget& error) {
    row_.why_unknown = error.what();
    return;
  }
  row_.job.file = plan_.file;
  row_.job.name = row_name(row_.row.n);
  if (plan_.folder) plan_.folder->require_clear_way(row_.row.n, order_);
  const auto start_slice = [&] { context_.deadline = slice ? whole.within(*slice) : whole; };
  if (survey_) {
    start_slice();
    return explore();
  }
  for (Result& result : row_.job.results) {
    if (is_conclusion(result)) continue;
    start_slice();
    const std::optional<Finding> earlier = earlier_finding(result.claim);
    result.finding = earlier ? *earlier : pairproof::decide(*result.claim, context_);
    add_second_proof(result);
  }
}

void RowWork::explore() {
  Job& job = row_.job;
  job.statement = {survey_->subject()};
  try {
    survey_->explore(context_, *this);
  } catch (const InputError& error) {
    row_.bad_input = error.what();
    job.results.clear();
  } catch (const OutOfBudget& error) {
    row_.why_unknown = error.what();
  }
  std::ranges::sort(job.results, {},
                    [&](const Result& result) { return std::ranges::find(order_, result.claim->name()); });
  for (const Result& result : job.results) job.statement.claims.push_back(result.claim);
  job.statement.left_out = job.statement.subject->reading().left_out;
  if (!row_.why_unknown.empty()) job.open_question = Question{survey_->subject(), survey_->question()};
  if (plan_.folder)
    job.extras = files_for_people(job.name, job.statement, fmt::format("{} = true\n", trivial_key));
}

void RowWork::add_second_proof(Result& result) const {
  if (wants_corroboration(result.finding, context_)) corroborate(*result.claim, result.finding, context_);
}

bool RowWork::adopt(SharedClaim claim, Finding finding, const Deadline& deadline) {
  if (finding.verdict == Verdict::unknown) {
    row_.why_unknown = finding.remark;
    return false;
  }
  ensure(finding.verdict == verdict_of(claim->expected()), "a survey states what it found");
  Result result{std::move(claim), std::move(finding)};
  add_second_proof(result);
  // The survey may need at once what it reads from an earlier certificate, which must first be checked.
  if (result.finding.earlier && result.finding.earlier->read) {
    const Statement alone{row_.job.statement.subject, {result.claim}};
    if (!staging_.check(context_.folder.filename(), alone, {&result}, context_.threads, deadline)) {
      row_.why_unknown = result.finding.remark;
      return false;
    }
    result.checked.reset();
  }
  row_.job.results.push_back(std::move(result));
  return true;
}

std::optional<Finding> RowWork::earlier_finding(const SharedClaim& claim) {
  return saved_->reuse(place(), *row_.job.statement.subject, claim, context_);
}

void RowWork::restate(std::shared_ptr<const Subject> subject, Results results, const Deadline& /*deadline*/) {
  if (!std::ranges::all_of(results, is_found)) return;
  row_.job.statement.subject = std::move(subject);
  row_.job.results = std::move(results);
}

bool RowWork::ran_out_of_time() const {
  const auto lacks_time = [](const Result& result) { return blames_time(result.finding.remark); };
  if (blames_time(row_.why_unknown) || std::ranges::any_of(row_.job.results, lacks_time)) return true;
  return survey_ && !has_evidence() && context_.deadline.passed();
}

bool RowWork::has_evidence() const { return std::ranges::any_of(row_.job.results, is_found); }

std::vector<std::string> RowWork::claims_to_check() const {
  std::vector<std::string> names;
  for (const Result& result : row_.job.results) {
    if (is_found(result)) names.push_back(result.claim->name());
  }
  // With no names the checker would insist on a conclusion, which a refuted part may leave open.
  if (names.size() == row_.job.statement.names().size()) names.clear();
  return names;
}

std::vector<Result*> RowWork::found() {
  std::vector<Result*> results;
  for (Result& result : row_.job.results) {
    if (is_found(result)) results.push_back(&result);
  }
  return results;
}

void RowWork::stage(const fs::path& batch) {
  folder_ = batch / row_.job.name;
  fs::create_directory(folder_);
  stage_evidence(row_.job.statement, found(), context_.folder, folder_);
  for (Result* result : found()) {
    result->finding.certificate = nullptr;  // it may hold a whole strategy
    if (result->finding.earlier) result->finding.earlier->file = folder_ / (result->claim->name() + ".cert");
  }
}

void RowWork::confirm(const std::vector<CheckedFolder>& checked) {
  const fs::path file = folder_ / "statement.txt";
  const auto own = std::ranges::find_if(
      checked, [&](const CheckedFolder& one) { return one.statement_file.native() == file.native(); });
  if (own == checked.end()) throw ToolError("the checker said nothing of " + place());
  confirm_results(*own, found());
  row_.job.words = own->words;
  for (Result& whole : row_.job.results) {
    if (!is_conclusion(whole) || !own->results.contains(whole.claim->name())) continue;
    whole.checked = own->confirmation(whole.claim->name());
    whole.finding = {};
  }
}

void RowWork::leave_unchecked(const std::string& why) {
  row_.why_unknown = why;
  for (Result* result : found()) result->finding.remark = why;
}

bool RowWork::distrust() {
  bool has_distrusted = saved_->distrust(place(), "");
  for (const std::string& claim : order_) {
    if (saved_->distrust(place(), claim)) has_distrusted = true;
  }
  return has_distrusted;
}

FinishedRow RowWork::finished() const {
  FinishedRow row = row_;
  if (row.why_unknown.empty()) row.why_unknown = out_of_time;
  row.job.explain_unknowns();
  if (!survey_) return row;
  std::erase_if(row.job.results, [](const Result& result) { return !result.checked; });
  row.summary = survey_->sum_up(*row.job.statement.subject, row.job.results);
  return row;
}

std::shared_ptr<SavedWork> RowWork::close() {
  if (context_.journals == nullptr || !context_.journals->has_saved()) return nullptr;
  if (!row_.why_unknown.empty() || !has_evidence() || !row_.job.is_decided()) return saved_;
  context_.journals->clear();
  return nullptr;
}

}  // namespace pairproof
