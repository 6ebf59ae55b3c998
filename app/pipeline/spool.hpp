// Numbered texts that are kept on disk, so that memory does not grow with the rows of a table. The files have
// no names, and so are gone however the process ends.
#pragma once

#include <optional>

#include "encoder/support/files.hpp"

namespace pairproof {

class Spool {
 public:
  Spool();
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool();

  // In any order, and in place of any earlier text, but from one thread at a time. The text is not empty.
  void put(std::size_t index, std::string_view text);
  [[nodiscard]] std::optional<std::string> get(std::size_t index) const;

 private:
  struct Extent {
    std::uint64_t start = 0, size = 0;
  };

  void write_at(int file, const void* bytes, std::size_t size, std::uint64_t place) const;

  fs::path folder_;  // in which the files were made
  int texts_ = -1;
  int extents_ = -1;  // one for each index; a hole reads as no text
  std::uint64_t end_ = 0;
};

}  // namespace pairproof
