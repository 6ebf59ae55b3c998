#include "encoder/game_graph/book.hpp"

namespace pairproof {

std::string book_head(PlayerAim aim) {
  return fmt::format("book {} {}\n", ordinal_of(aim.player), aim.fate == Fate::wins ? "wins" : "never-loses");
}

PlayerAim aim_in(const PlainLine& head) {
  return {head.words.at(0).text == "first" ? 0U : 1U,
          head.words.at(1).text == "wins" ? Fate::wins : Fate::draws};
}

}  // namespace pairproof
