// Faults of the file system, for LD_PRELOAD. The environment chooses them:
//
//   KILL_AT=N         the process is killed just before its N-th rename or removal
//   FILE_LOG=FILE     each sync, rename and removal is added to the file
//   FULL_BESIDE=DIR   a sync finds the disk full, for as long as that folder is not empty
//   FULL_AT=N         pwrite, which only journals use, finds the disk full past so many bytes
#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace {

namespace fs = std::filesystem;

std::string setting(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): none is ever set
  return value == nullptr ? "" : value;
}

void record(const std::string& line) {
  if (!setting("FILE_LOG").empty()) std::ofstream(setting("FILE_LOG"), std::ios::app) << line << '\n';
}

void before_change(const std::string& line) {
  static std::atomic<int> changes = 0;
  if (std::to_string(++changes) == setting("KILL_AT")) (void)std::raise(SIGKILL);
  record(line);
}

int disk_full() {
  errno = ENOSPC;
  return -1;
}

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): those of the C library are reserved
extern "C" int rename(const char* from, const char* to) noexcept {
  before_change(std::string("rename ") + from + " " + to);
  return real<decltype(rename)>("rename")(from, to);
}

extern "C" int remove(const char* path) noexcept {
  if (access(path, F_OK) == 0) before_change(std::string("remove ") + path);
  return real<decltype(remove)>("remove")(path);
}

extern "C" int fsync(int file) {
  std::error_code missing;
  if (!setting("FULL_BESIDE").empty() && !fs::is_empty(setting("FULL_BESIDE"), missing) && !missing)
    return disk_full();
  record("sync " + fs::read_symlink("/proc/self/fd/" + std::to_string(file), missing).string());
  return real<decltype(fsync)>("fsync")(file);
}

extern "C" ssize_t pwrite(int file, const void* bytes, size_t size, off_t offset) {
  if (!setting("FULL_AT").empty() && offset > std::stol(setting("FULL_AT"))) return disk_full();
  return real<decltype(pwrite)>("pwrite")(file, bytes, size, offset);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
