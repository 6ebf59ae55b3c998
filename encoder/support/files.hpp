// Files whose errors are never silent.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace pairproof {

namespace fs = std::filesystem;

// Takes text that is made piece by piece.
using Sink = std::function<void(std::string_view)>;

class OutputFile {
 public:
  explicit OutputFile(fs::path path);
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
// Like write_file, but a failure leaves the old file as it was.
void replace_file(const fs::path& path, std::string_view text);
// Throws InputError if the file is unreadable or larger than `max_bytes`.
std::string read_file(const fs::path& path, std::size_t max_bytes);

// A file, a link, or a folder with all that it holds.
void link_or_copy(const fs::path& from, const fs::path& to);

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
