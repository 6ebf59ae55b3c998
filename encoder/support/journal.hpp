// A journal keeps the progress of a long search on disk, as records of bytes. It is only ever appended to, so a
// kill can tear its last record and no other. It knows nothing of what is searched. A search uses one so:
//
//   Journal journal(shelf, the_problem, the_layout_of_my_records);
//   journal.replay([&](std::string_view record) { ... });
//   const Autosave autosave(journal, [&] { journal.append(what_is_new()); });
//
// Nothing in a journal is evidence: it spares work, and the checker still sees the whole proof. So no trouble
// with the file ends a search. The user gets a note, and the search goes on without it. A journal that
// fills its disk is removed, since the proof will need the room.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "encoder/support/deadline.hpp"
#include "encoder/support/files.hpp"
#include "encoder/support/progress.hpp"

namespace pairproof {

// CRC-64, as xz has it for the seed 0. It finds accidents, and would not stop a forger.
std::uint64_t checksum(std::string_view bytes, std::uint64_t seed = 0);

// By its name. That includes one that is set aside.
bool is_journal(const fs::path& file);

inline constexpr double default_save_seconds = 3;

struct JournalSettings {
  fs::path folder;      // it is made when the first journal is
  std::string version;  // of the program
  double save_seconds = default_save_seconds;
  Note note;
  Stopwatch run;
};

// The journals of the searches for one result. Any thread may use it.
class JournalShelf {
 public:
  explicit JournalShelf(JournalSettings settings) : settings_(std::move(settings)) {}

  [[nodiscard]] bool has_saved() const;
  // For when something has gone wrong: sets aside the journals that were replayed, so that a second try starts
  // afresh. Returns whether there were any.
  bool distrust();
  // For when the result is safe. A journal that another search has taken up since then stays.
  void clear();

 private:
  friend class Journal;
  struct Use {
    bool has_records = false, was_replayed = false;
  };

  JournalSettings settings_;
  mutable std::mutex mutex_;
  std::map<fs::path, Use> files_;
};

// It holds a lock on its file, so no two searches write to one. One thread at a time may use it.
class Journal {
 public:
  // Searches with the same `problem` share a file. Its records are replayed only if the `layout` is the same
  // too, so that must change whenever their meaning does.
  Journal(JournalShelf& shelf, std::string_view problem, std::string_view layout);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal() { let_go(); }

  // Gives `take` the records of earlier runs, in order, as far as they are whole. It must come before `append`.
  void replay(const std::function<void(std::string_view)>& take);
  void append(std::string_view record);  // of less than 4 GiB

  // Until the search is worth saving, which a short one in a short run never is; then 0.
  [[nodiscard]] double seconds_until_due() const;
  [[nodiscard]] double save_seconds() const { return shelf_.settings_.save_seconds; }

 private:
  bool take_hold(bool may_create);
  void let_go();
  void give_up(const std::string& cause);
  void give_up_writing();
  bool has_own_header();
  void record_use(bool is_replay);

  JournalShelf& shelf_;
  fs::path path_;
  std::string header_;
  Stopwatch search_;
  int file_ = -1;
  bool has_given_up_ = false;
  std::uint64_t size_ = 0;   // of the part of the file that is good
  std::uint64_t chain_ = 0;  // the checksum of all records so far
};

// Calls `save` on a thread of its own every few seconds once the journal is due, and a last time when it ends,
// be that by an exception.
class Autosave {
 public:
  Autosave(const Journal& journal, std::function<void()> save);
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;
  ~Autosave();

 private:
  void save_until_over();
  void save();

  const Journal& journal_;
  std::function<void()> save_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool is_over_ = false;
  std::thread thread_;
};

}  // namespace pairproof
