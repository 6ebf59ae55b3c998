#include "app/report/row_log.hpp"

#include <algorithm>

#include "app/report/json.hpp"

namespace pairproof {

Json RowLog::record_of(const FinishedRow& row) const {
  Json record{{"verdict", row.summary.name}, {"seconds", row.seconds}, {"results", Json::array()}};
  record["checked"] =
      std::ranges::count_if(row.job.results, [](const Result& result) { return result.checked.has_value(); });
  if (const Json stones = row.summary.details.value("stones", Json()); stones.is_number())
    record["stones"] = stones;
  std::string remark = row.bad_input.empty() ? row.why_unknown : row.bad_input;
  if (plan_.unread) {
    const bool is_read = row.job.statement.subject != nullptr;
    Job job = is_read ? row.job : plan_.unread(row.row.n);
    for (Result& result : job.results) {
      if (!is_read) result.finding.remark = remark;
      if (!result.checked) remark = result.finding.remark;
      Json json{{"file", job.file}, {"n", row.row.n}};
      if (!row.row.graph6.empty()) json["graph6"] = row.row.graph6;
      json.update(result_json(job, result));
      record["results"].push_back({{"label", result.claim->label()},
                                   {"status", result.status()},
                                   {"words", result.checked ? result.checked->outcome : result.finding.remark},
                                   {"json", json}});
    }
    record["verdict"] = status_name(job.status());
    record["statement"] = job.words;
  }
  if (!row.bad_input.empty()) record["verdict"] = bad_input_verdict;
  if (record["verdict"] == unknown_verdict || !row.bad_input.empty()) record["remark"] = remark;
  return record;
}

void RowLog::add(const FinishedRow& row) {
  const Json record = record_of(row);
  const std::lock_guard lock(mutex_);
  if (is_closed_) return;
  if (const std::optional<std::string> text = records_.get(row.index)) {
    const Json earlier = Json::parse(*text);
    if (earlier.at("checked") > record.at("checked")) return;
    --tally_[earlier.at("verdict").get<std::string>()];
  }
  records_.put(row.index, json_text(record, -1));
  ++tally_[record.at("verdict").get<std::string>()];
}

void RowLog::close() {
  const std::lock_guard lock(mutex_);
  is_closed_ = true;
}

LoggedRow RowLog::at(std::size_t index) const {
  LoggedRow logged{plan_.source->row(plan_.chosen.at(index))};
  const std::optional<std::string> text = records_.get(index);
  const Json record = text ? Json::parse(*text) : record_of({.row = logged.row, .why_unknown = out_of_time});
  logged.verdict = record.value("verdict", "");
  if (record.contains("stones")) logged.stones = record.at("stones").get<std::size_t>();
  logged.remark = record.value("remark", "");
  logged.seconds = record.value("seconds", 0.0);
  logged.statement = record.value("statement", "");
  for (const Json& result : record.at("results")) {
    logged.results.push_back({result.value("label", ""), result.at("status").get<Status>(),
                              result.value("words", ""), result.at("json")});
  }
  return logged;
}

std::map<std::string, std::size_t> RowLog::tally() const {
  std::map<std::string, std::size_t> counts = tally_;
  std::size_t untried = size();
  for (const auto& [verdict, rows] : counts) untried -= rows;
  counts[unknown_verdict] += untried;
  std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
  return counts;
}

std::size_t RowLog::count(const std::string& verdict) const { return tally()[verdict]; }

Status RowLog::status() const {
  if (count(status_name(Status::refuted)) > 0) return Status::refuted;
  return count(status_name(Status::proved)) == size() ? Status::proved : Status::unknown;
}

std::string RowLog::bad_input() const {
  const std::size_t rows = count(bad_input_verdict);
  if (rows == 0) return "";
  std::size_t index = 0;
  while (at(index).verdict != bad_input_verdict) ++index;
  const std::string first = at(index).remark;
  return rows == 1 ? first : fmt::format("{} (and {} of bad input)", first, counted(rows - 1, "more row"));
}

}  // namespace pairproof
