#include "encoder/support/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <utility>

namespace pairproof {

bool means_disk_full(int error_number) { return error_number == ENOSPC || error_number == EDQUOT; }

const fs::path& path_at_fault(const fs::filesystem_error& error) {
  return error.path2().empty() ? error.path1() : error.path2();
}

void cannot(const char* verb, const fs::path& path) {
  const bool is_full = means_disk_full(errno);
  const std::string cause = last_system_error();
  const std::string message = fmt::format("cannot {} {}: {}", verb, visible(path.string()), cause);
  if (is_full) throw DiskFull(message, path);
  throw ToolError(message);
}

std::string last_system_error() { return std::error_code(errno, std::generic_category()).message(); }

void write_to_stderr(const std::string& text) { (void)std::fputs(text.c_str(), stderr); }

OutputFile::OutputFile(fs::path path, Mode mode)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), mode == Mode::append ? "abe" : "wbe")) {
  if (file_ == nullptr) cannot("write", path_);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) (void)std::fclose(file_);
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) cannot("write", path_);
}

void OutputFile::close() {
  const bool failed = std::fflush(file_) != 0 || std::ferror(file_) != 0;
  if (std::fclose(std::exchange(file_, nullptr)) != 0 || failed) cannot("write", path_);
}

void write_file(const fs::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.close();
}

bool is_stream(const fs::path& path) {
  const fs::path folder = fs::absolute(path).lexically_normal().parent_path();
  std::error_code missing;
  return folder == "/dev" || folder == "/dev/fd" || folder == "/proc/self/fd" || fs::is_other(path, missing);
}

void replace_file(const fs::path& path, std::string_view text) {
  if (is_stream(path)) {
    OutputFile stream(path, OutputFile::Mode::append);
    stream.write(text);
    return stream.close();
  }
  fs::path target = fs::absolute(path);
  if (fs::is_symlink(path)) target = fs::weakly_canonical(target.parent_path() / fs::read_symlink(path));
  const fs::path draft = target.parent_path() / fmt::format(".pairproof-draft-{}-{}", getpid(), gettid());
  std::error_code ignored;
  try {
    write_file(draft, text);
    if (fs::exists(target))
      fs::permissions(draft, fs::status(target).permissions(), ignored);  // not every disk has them
    sync_to_disk(draft);
    fs::rename(draft, target);
  } catch (const std::exception&) {
    const int cause = errno;
    fs::remove(draft, ignored);
    errno = cause;
    cannot("write", path);
  }
  sync_to_disk(target.parent_path());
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

bool file_starts_with(const fs::path& path, std::string_view text) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return false;
  std::string start(text.size(), '\0');
  return std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) && start == text;
}

bool have_same_bytes(const fs::path& one, const fs::path& other) {
  std::error_code missing;
  if (!fs::is_regular_file(one, missing) || !fs::is_regular_file(other, missing)) return false;
  if (fs::file_size(one, missing) != fs::file_size(other, missing)) return false;
  if (fs::equivalent(one, other, missing)) return true;
  std::ifstream first(one, std::ios::binary);
  std::ifstream second(other, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return first && second && std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

void link_or_copy(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (!error) return;
  if (fs::is_regular_file(to)) throw fs::filesystem_error("", from, to, error);
  // fs::copy_file would report a full disk as an input/output error.
  std::ifstream in(from, std::ios::binary);
  OutputFile out(to);
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0)
    out.write({block.data(), static_cast<std::size_t>(in.gcount())});
  if (!in.eof()) cannot("read", from);
  out.close();
}

void sync_to_disk(const fs::path& file_or_folder) {
  const int file = open(file_or_folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0 && errno == EACCES) return;  // a folder that may be written but not read
  if (file < 0) cannot("sync", file_or_folder);
  const int cause = fsync(file) == 0 ? 0 : errno;
  close(file);
  errno = cause;
  if (cause != 0 && cause != EINVAL) cannot("write", file_or_folder);  // some file systems cannot sync a folder
}

void keep_copy(const fs::path& from, const fs::path& to) {
  link_or_copy(from, to);
  sync_to_disk(to);
}

void make_folders(const fs::path& folder) {
  if (fs::is_directory(folder)) return;
  const fs::path parent = fs::absolute(folder).parent_path();
  make_folders(parent);
  fs::create_directory(folder);
  sync_to_disk(parent);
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
    const bool is_full = means_disk_full(errno);
    const std::string message =
        fmt::format("cannot write a temporary folder in {}: {}. Set TMPDIR to a folder that can take one",
                    parent.string(), last_system_error());
    if (is_full) throw DiskFull(message, parent);
    throw ToolError(message);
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
