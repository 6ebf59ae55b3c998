// The one file that lists the families.
#include "encoder/families.hpp"

#include "encoder/placement/family.hpp"
#include "encoder/positional/family.hpp"
#include "encoder/quarto/family.hpp"

namespace pairproof {

Families all_families() {
  const std::shared_ptr<const Family> lines = positional::family();
  return {quarto::family(), lines, placement::family(lines)};
}

}  // namespace pairproof
