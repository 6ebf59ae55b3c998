#include "app/pipeline/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace pairproof {

Spool::Spool() {
  const ScratchFolder scratch;
  folder_ = scratch.path().parent_path();
  const auto create = [&](const char* name) {
    return open((scratch.path() / name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  };
  texts_ = create("texts");
  extents_ = create("extents");
  if (texts_ < 0 || extents_ < 0) cannot("write to", folder_);
}

Spool::~Spool() {
  close(texts_);
  close(extents_);
}

void Spool::write_at(int file, const void* bytes, std::size_t size, std::uint64_t place) const {
  for (std::size_t done = 0; done < size;) {
    const ssize_t written =
        pwrite(file, static_cast<const char*>(bytes) + done, size - done, static_cast<off_t>(place + done));
    if (written <= 0) cannot("write to", folder_);
    done += static_cast<std::size_t>(written);
  }
}

void Spool::put(std::size_t index, std::string_view text) {
  const Extent extent{end_, text.size()};
  write_at(texts_, text.data(), text.size(), end_);
  write_at(extents_, &extent, sizeof extent, index * sizeof extent);
  end_ += text.size();
}

std::optional<std::string> Spool::get(std::size_t index) const {
  Extent extent;
  if (pread(extents_, &extent, sizeof extent, static_cast<off_t>(index * sizeof extent)) < 0)
    cannot("read from", folder_);
  if (extent.size == 0) return std::nullopt;
  std::string text(extent.size, '\0');
  if (pread(texts_, text.data(), text.size(), static_cast<off_t>(extent.start)) != std::ssize(text))
    cannot("read from", folder_);
  return text;
}

}  // namespace pairproof
