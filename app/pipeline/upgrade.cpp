#include "app/pipeline/upgrade.hpp"

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/own_files.hpp"

namespace pairproof {

std::optional<std::string> upgraded(const fs::path& certificate, const Families& families) {
  if (!file_starts_with(certificate, "pairproof certificate ")) return std::nullopt;
  try {
    for (const auto& family : families) {
      if (std::optional<std::string> text = family->upgraded(certificate)) return text;
    }
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw Rejected(fmt::format("{}: this certificate is wrong, so it has no upgrade: {}",
                               visible(certificate.string()), error.what()));
  }
  return std::nullopt;
}

bool upgrade_in_place(const fs::path& certificate, const Families& families) {
  const fs::file_time_type written = fs::last_write_time(certificate);
  const std::optional<std::string> text = upgraded(certificate, families);
  if (!text) return false;
  const ScratchFolder scratch;
  const fs::path draft = scratch.path() / "upgraded.cert";
  write_file(draft, *text);
  try {
    run_checker(draft, {}, 1, {});
  } catch (const Rejected& rejection) {
    throw Rejected(fmt::format("{} stays as it was: after its upgrade, {}", visible(certificate.string()),
                               rejection.what()));
  }
  if (fs::last_write_time(certificate) != written)
    throw ToolError(visible(certificate.string()) + " has been replaced meanwhile; run upgrade again");
  replace_file(certificate, *text);
  return true;
}

fs::path CurrentView::of(const fs::path& root, const Families& families) {
  const std::vector<fs::path> files = files_under(root);
  for (const fs::path& file : files) {
    try {
      const std::optional<std::string> text =
          file.extension() == ".cert" ? upgraded(file, families) : std::nullopt;
      if (text) write_file(place_of(file.lexically_relative(root)), *text);
    } catch (const Rejected&) {
      continue;  // the checker refuses it, if it is asked about that claim
    }
  }
  if (!copy_) return root;
  for (const fs::path& file : files) {
    const fs::path place = place_of(file.lexically_relative(root));
    if (!fs::exists(place)) fs::create_symlink(fs::absolute(file), place);
  }
  return copy_->path();
}

fs::path CurrentView::place_of(const fs::path& relative) {
  const std::lock_guard lock(mutex_);
  if (!copy_) copy_.emplace();
  fs::create_directories((copy_->path() / relative).parent_path());
  return copy_->path() / relative;
}

void CurrentView::remove() {
  mutex_.lock();  // for good, so that no copy is begun
  if (copy_) copy_->remove();
}

}  // namespace pairproof
