#include "encoder/support/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <utility>

#include "encoder/support/errors.hpp"

namespace pairproof {
namespace {

[[noreturn]] void cannot_write(const fs::path& path) {
  throw ToolError(fmt::format("cannot write {}: {}", path.string(), last_system_error()));
}

}  // namespace

std::string last_system_error() { return std::error_code(errno, std::generic_category()).message(); }

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wbe")) {
  if (file_ == nullptr) cannot_write(path_);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) (void)std::fclose(file_);
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) cannot_write(path_);
}

void OutputFile::close() {
  const bool failed = std::fflush(file_) != 0 || std::ferror(file_) != 0;
  if (std::fclose(std::exchange(file_, nullptr)) != 0 || failed) cannot_write(path_);
}

void write_file(const fs::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.close();
}

void replace_file(const fs::path& path, std::string_view text) {
  const fs::file_status status = fs::symlink_status(path);
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_file(path, text);  // such as /dev/stdout
  const fs::path draft = fmt::format("{}.unfinished-{}", path.string(), getpid());
  try {
    write_file(draft, text);
    fs::rename(draft, path);
  } catch (const std::exception&) {
    const int cause = errno;
    std::error_code ignored;
    fs::remove(draft, ignored);
    errno = cause;
    cannot_write(path);
  }
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw InputError({path.string()}, "cannot open the file: {}", last_system_error());
  std::string text;
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(in.gcount()));
    if (text.size() > max_bytes)
      throw InputError({path.string()}, "the file exceeds the limit of {} MiB", max_bytes >> 20);
  }
  if (in.bad()) throw InputError({path.string()}, "cannot read the file: {}", last_system_error());
  return text;
}

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::absolute(fs::temp_directory_path()) / "pairproof-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) cannot_write(pattern);
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace pairproof
