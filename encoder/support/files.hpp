// Files whose errors are never silent.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "encoder/support/errors.hpp"

namespace pairproof {

namespace fs = std::filesystem;

// Takes text that is made piece by piece.
using Sink = std::function<void(std::string_view)>;

struct DiskFull : ToolError {
  DiskFull(const std::string& message, fs::path file) : ToolError(message), path(std::move(file)) {}
  fs::path path;
};

bool means_disk_full(int error_number);
const fs::path& path_at_fault(const fs::filesystem_error& error);
// Throws ToolError or DiskFull, with the cause that errno has.
[[noreturn]] void cannot(const char* verb, const fs::path& path);

class OutputFile {
 public:
  enum class Mode { replace, append };

  explicit OutputFile(fs::path path, Mode mode = Mode::replace);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] std::FILE* handle() const { return file_; }
  void write(std::string_view text);
  void close();  // throws ToolError if any write failed

 private:
  fs::path path_;
  std::FILE* file_;
};

void write_file(const fs::path& path, std::string_view text);
// Like write_file, but a failure or a power cut leaves the old file or the new, whole. A stream is added to.
void replace_file(const fs::path& path, std::string_view text);
// A device or a pipe, or a name for one that is open, such as /dev/stdout.
bool is_stream(const fs::path& path);

inline constexpr std::size_t no_limit = ~std::size_t{0};
// Throws InputError if the file is unreadable or larger than `max_bytes`.
std::string read_file(const fs::path& path, std::size_t max_bytes);
// Each is false unless it is given regular files.
bool file_starts_with(const fs::path& path, std::string_view text);
bool have_same_bytes(const fs::path& one, const fs::path& other);

void link_or_copy(const fs::path& from, const fs::path& to);

// These return when their work would outlast a power cut. The name of a file needs a sync of its folder too.
void sync_to_disk(const fs::path& file_or_folder);
void keep_copy(const fs::path& from, const fs::path& to);
void make_folders(const fs::path& folder);  // and its parents, as far as they are missing

// A fresh folder for temporary files, which is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { remove(); }

  void remove() const;  // even while other threads write to it
  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// A failure is ignored: no result is worth less for a message that is lost.
void write_to_stderr(const std::string& text);

std::string last_system_error();
std::string environment(const char* name);  // empty if it is not set

}  // namespace pairproof
