#include "encoder/core/subject.hpp"

#include <algorithm>

namespace pairproof {

std::vector<std::string> Statement::conclusions() const {
  std::vector<std::string> found;
  for (const SharedClaim& claim : claims) {
    const std::optional<std::string> whole = claim->part_of();
    if (whole && std::ranges::count(found, *whole) == 0) found.push_back(*whole);
  }
  return found;
}

std::vector<std::string> Statement::names() const {
  std::vector<std::string> all;
  for (const SharedClaim& claim : claims) all.push_back(claim->name());
  std::ranges::copy(conclusions(), std::back_inserter(all));
  return all;
}

SharedClaim Statement::find(std::string_view name) const {
  const auto found = std::ranges::find(claims, name, &Claim::name);
  return found == claims.end() ? nullptr : *found;
}

}  // namespace pairproof
