// Takes the rows of tables through the pipeline, side by side. Each worker has its rows checked and published
// in batches, and then forgets them, so neither processes nor memory grow with the rows.
//
// No row can starve the others: at first each has only a slice of time, and one that needs more is put off.
// Under a time limit the slices grow from round to round. Without one, the second round lets each row take its
// time.
#pragma once

#include "app/pipeline/run.hpp"
#include "app/pipeline/table_plan.hpp"

namespace pairproof {

// Is called from any thread, once the row is published. A row that was put off may come again.
using RowSink = std::function<void(const FinishedRow&)>;

class TableRun {
 public:
  TableRun(Settings settings, const Families& families, Progress& progress)
      : settings_(std::move(settings)), families_(families), progress_(progress) {}
  TableRun(const TableRun&) = delete;
  TableRun& operator=(const TableRun&) = delete;
  ~TableRun() { wind_up(); }

  // With an output folder, makes the plan's folder that of its table. `claimed` is as for a TableFolder.
  void open(TablePlan& plan, const TableLabel& label, const RowValues& claimed);
  // The rows that time does not reach never come to `sink`.
  void decide(const TablePlan& plan, const RowSink& sink);
  // Also for a process that is about to end without running its destructors.
  void wind_up();

 private:
  struct Round;
  class Worker;

  // Returns the rows that it has put off, in order.
  std::vector<std::size_t> play_round(Round& round);

  Settings settings_;
  const Families& families_;
  Progress& progress_;
  std::mutex mutex_;
  std::optional<Staging> staging_;                                // from the first table on
  std::map<std::size_t, std::shared_ptr<SavedWork>> unfinished_;  // the rows that have saved searches
};

}  // namespace pairproof
