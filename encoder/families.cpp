// The one file that lists the families.
#include "encoder/families.hpp"

#include "encoder/placement/family.hpp"
#include "encoder/positional/family.hpp"
#include "encoder/quarto/family.hpp"

namespace pairproof {

Families all_families() {
  return {
      quarto::family(),
      positional::family(),
      placement::family(),
  };
}

}  // namespace pairproof
