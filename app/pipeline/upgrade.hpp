// Evidence of earlier releases, whose rules the checker may have retired.
#pragma once

#include <mutex>

#include "encoder/core/family.hpp"

namespace pairproof {

// The text of a certificate by today's rules, if it needs that. Throws ToolError if it is too wrong.
std::optional<std::string> upgraded(const fs::path& certificate, const Families& families);

// Replaces the certificate if it needs that, once the checker has accepted the new one. Returns whether it did.
bool upgrade_in_place(const fs::path& certificate, const Families& families);

// Some evidence as today's checker reads it.
class CurrentView {
 public:
  // The folder itself, or else a temporary copy in which each file is a link, but for the certificates that got
  // an upgrade. It is asked only once.
  fs::path of(const fs::path& root, const Families& families);
  void remove();  // from any thread, when the process is about to end without its destructors

 private:
  fs::path place_of(const fs::path& relative);

  std::optional<ScratchFolder> copy_;
  std::mutex mutex_;
};

}  // namespace pairproof
