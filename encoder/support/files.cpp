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

void write_to_stderr(const std::string& text) { (void)std::fputs(text.c_str(), stderr); }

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

void link_or_copy(const fs::path& from, const fs::path& to) {
  if (fs::is_directory(fs::symlink_status(from))) {
    fs::create_directory(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from))
      link_or_copy(entry, to / entry.path().filename());
    fs::permissions(to, fs::status(from).permissions());
    return;
  }
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (error) fs::copy(from, to, fs::copy_options::copy_symlinks);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): none is set once there are threads
  return value == nullptr ? "" : value;
}

ScratchFolder::ScratchFolder() {
  const std::string chosen = environment("TMPDIR");
  const fs::path parent = chosen.empty() ? "/tmp" : chosen;
  std::string pattern = (fs::absolute(parent) / "pairproof-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw ToolError(
        fmt::format("cannot write a temporary folder in {}: {}. Set TMPDIR to a folder that can take one",
                    parent.string(), last_system_error()));
  }
  path_ = pattern;
}

void ScratchFolder::remove() const {
  // Under another name, nothing more can be put into it.
  const fs::path doomed = path_.string() + "-removed";
  std::error_code error;
  fs::rename(path_, doomed, error);
  fs::remove_all(error ? path_ : doomed, error);
}

}  // namespace pairproof
