// A journal is a line of text that names its version, and then the records, each after a `RecordHead`.
#include "encoder/support/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

// In a run that has lasted, a search is saved after this share of the usual wait: many short ones add up.
constexpr double share_in_a_long_run = 1.0 / 30;

struct RecordHead {
  std::uint32_t size = 0;
  std::uint32_t inverted_size = 0;  // tells a size that is damaged from a record that is cut off
  std::uint64_t chain = 0;          // the checksum of this record, seeded with that of the one before
};

fs::path aside(const fs::path& journal) { return journal.string() + ".set-aside"; }

bool read_at(int file, std::uint64_t offset, char* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = pread(file, bytes + done, size - done, static_cast<off_t>(offset + done));
    if (count <= 0) return false;
    done += static_cast<std::size_t>(count);
  }
  return true;
}

bool write_at(int file, std::uint64_t offset, std::string_view bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = pwrite(file, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (count <= 0) return false;
    done += static_cast<std::size_t>(count);
  }
  return true;
}

struct stat status_of_file(int file) {
  struct stat status {};
  (void)fstat(file, &status);
  return status;
}

// Does nothing if there is no such file, or a search holds it.
void when_unused(const fs::path& journal, const std::function<void()>& change) {
  const int file = open(journal.c_str(), O_RDWR | O_CLOEXEC);
  if (file < 0) return;
  if (flock(file, LOCK_EX | LOCK_NB) == 0) change();
  close(file);
}

}  // namespace

std::uint64_t checksum(std::string_view bytes, std::uint64_t seed) {
  constexpr std::uint64_t ecma_polynomial = 0x42f0e1eba9ea3693U;
  constexpr std::uint64_t all_ones = ~std::uint64_t{0};
  boost::crc_optimal<64, ecma_polynomial, all_ones, all_ones, true, true> crc(~seed);
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

bool is_journal(const fs::path& file) {
  return file.extension() == ".journal" || file.stem().extension() == ".journal";
}

bool JournalShelf::has_saved() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(files_, [](const auto& file) {
    return file.second.has_records && access(file.first.c_str(), F_OK) == 0;
  });
}

bool JournalShelf::distrust() {
  const std::lock_guard lock(mutex_);
  bool has_any = false;
  for (auto& file : files_) {
    if (!file.second.was_replayed) continue;
    const fs::path& path = file.first;
    when_unused(path, [&] { (void)std::rename(path.c_str(), aside(path).c_str()); });
    settings_.note(path.string() + ": this saved search led to a fault, so it is set aside");
    file.second = {};
    has_any = true;
  }
  return has_any;
}

void JournalShelf::clear() {
  const std::lock_guard lock(mutex_);
  for (const auto& file : files_) {
    when_unused(file.first, [&] { unlink(file.first.c_str()); });
    unlink(aside(file.first).c_str());
  }
  if (!files_.empty()) rmdir(settings_.folder.c_str());  // if it is empty
  files_.clear();
}

Journal::Journal(JournalShelf& shelf, std::string_view problem, std::string_view layout)
    : shelf_(shelf),
      path_(shelf.settings_.folder / fmt::format("{:016x}.journal", checksum(problem))),
      header_(fmt::format("pairproof journal 1 {} {:016x}\n", shelf.settings_.version,
                          checksum(layout, checksum(problem, 1)))) {
  if (take_hold(false) && !has_own_header()) let_go();
}

bool Journal::take_hold(bool may_create) {
  constexpr int most_tries = 3;  // another run may remove the folder, or the file, just as it is opened
  for (int tries = 0; tries < most_tries; ++tries) {
    std::error_code ignored;
    if (may_create) fs::create_directories(path_.parent_path(), ignored);
    file_ = open(path_.c_str(), O_RDWR | O_CLOEXEC | (may_create ? O_CREAT : 0), 0666);
    if (file_ < 0 && errno == ENOENT && !may_create) return false;
    if (file_ < 0) continue;
    if (flock(file_, LOCK_EX | LOCK_NB) != 0) break;
    if (status_of_file(file_).st_nlink > 0) return true;
    let_go();
  }
  give_up(errno == EWOULDBLOCK ? "another search is using it" : last_system_error());
  return false;
}

void Journal::let_go() {
  if (file_ >= 0) close(file_);
  file_ = -1;
}

void Journal::give_up(const std::string& cause) {
  let_go();
  has_given_up_ = true;
  shelf_.settings_.note(fmt::format("{}: {}; the search goes on without saving", path_.string(), cause));
}

void Journal::give_up_writing() {
  const bool is_full = means_disk_full(errno);
  const std::string cause = last_system_error();
  if (is_full) unlink(path_.c_str());
  give_up(is_full ? "the disk is full, so this saved search gives way" : cause);
}

// A file that ends within its header has no records, and is written anew.
bool Journal::has_own_header() {
  record_use(false);
  std::string found(std::min(header_.size(), static_cast<std::size_t>(status_of_file(file_).st_size)), '\0');
  if (read_at(file_, 0, found.data(), found.size()) && header_.starts_with(found)) return found == header_;
  (void)std::rename(path_.c_str(), aside(path_).c_str());
  shelf_.settings_.note(path_.string() +
                        ": this saved search is damaged or from another version of pairproof, so it is set "
                        "aside, and the search starts afresh");
  return false;
}

void Journal::record_use(bool is_replay) {
  const std::lock_guard lock(shelf_.mutex_);
  JournalShelf::Use& use = shelf_.files_[path_];
  use.has_records = size_ > header_.size();
  use.was_replayed = use.was_replayed || is_replay;
}

void Journal::replay(const std::function<void(std::string_view)>& take) {
  if (file_ < 0) return;
  const auto end = static_cast<std::uint64_t>(status_of_file(file_).st_size);
  size_ = header_.size();
  std::string record;
  for (RecordHead head; size_ + sizeof head <= end;) {
    bool is_good =
        read_at(file_, size_, reinterpret_cast<char*>(&head), sizeof head) && head.inverted_size == ~head.size;
    if (is_good && size_ + sizeof head + head.size > end) break;  // torn by a kill, which is no surprise
    record.resize(is_good ? head.size : 0);
    is_good = is_good && read_at(file_, size_ + sizeof head, record.data(), record.size());
    if (!is_good || checksum(record, chain_) != head.chain) {
      shelf_.settings_.note(
          fmt::format("{}: this saved search is damaged after {} of its {} bytes, so the rest "
                      "is dropped",
                      path_.string(), size_, end));
      break;
    }
    size_ += sizeof head + head.size;
    chain_ = head.chain;
    record_use(true);
    take(record);
  }
  if (ftruncate(file_, static_cast<off_t>(size_)) != 0) give_up(last_system_error());
}

void Journal::append(std::string_view record) {
  if (has_given_up_ || (file_ < 0 && !take_hold(true))) return;
  if (size_ == 0) {
    if (ftruncate(file_, 0) != 0 || !write_at(file_, 0, header_)) return give_up_writing();
    size_ = header_.size();
  }
  const auto size = static_cast<std::uint32_t>(record.size());
  const RecordHead head{size, ~size, checksum(record, chain_)};
  const bool is_written = write_at(file_, size_, {reinterpret_cast<const char*>(&head), sizeof head}) &&
                          write_at(file_, size_ + sizeof head, record);
  if (!is_written) give_up_writing();
  size_ += is_written ? sizeof head + size : 0;
  chain_ = head.chain;
  record_use(false);
}

double Journal::seconds_until_due() const {
  if (size_ > 0) return 0;
  const double wait = save_seconds();
  return std::max({0.0, wait - shelf_.settings_.run.seconds(), wait * share_in_a_long_run - search_.seconds()});
}

Autosave::Autosave(const Journal& journal, std::function<void()> save)
    : journal_(journal), save_(std::move(save)) {
  try {
    thread_ = std::thread([this] { save_until_over(); });
  } catch (const std::system_error&) {
    return;  // without a thread, only the last save is left
  }
}

Autosave::~Autosave() {
  {
    const std::lock_guard lock(mutex_);
    is_over_ = true;
  }
  wake_.notify_all();
  if (thread_.joinable()) thread_.join();
  if (journal_.seconds_until_due() == 0) save();
}

void Autosave::save_until_over() {
  constexpr double longest_wait = 1e8;  // more could overflow the clock
  std::unique_lock lock(mutex_);
  const auto lasts = [&](double seconds) {
    const std::chrono::duration<double> wait(std::min(seconds, longest_wait));
    return !wake_.wait_for(lock, wait, [this] { return is_over_; });
  };
  for (double wait = journal_.seconds_until_due(); lasts(wait); wait = journal_.save_seconds()) {
    lock.unlock();
    save();
    lock.lock();
  }
}

void Autosave::save() {
  try {
    save_();
  } catch (const std::bad_alloc&) {
    return;  // the records before this one stand
  }
}

}  // namespace pairproof
