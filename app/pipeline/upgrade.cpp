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

fs::path current_view(const fs::path& root, const Families& families, const fs::path& scratch) {
  const std::vector<fs::path> files = files_under(root);
  const auto place_of = [&](const fs::path& file) {
    fs::path place = scratch / file.lexically_relative(root);
    fs::create_directories(place.parent_path());
    return place;
  };
  for (const fs::path& file : files) {
    if (file.extension() != ".cert") continue;
    if (const std::optional<std::string> text = upgraded(file, families)) write_file(place_of(file), *text);
  }
  if (fs::is_empty(scratch)) return root;
  for (const fs::path& file : files) {
    if (!fs::exists(place_of(file))) fs::create_symlink(fs::absolute(file), place_of(file));
  }
  return scratch;
}

}  // namespace pairproof
