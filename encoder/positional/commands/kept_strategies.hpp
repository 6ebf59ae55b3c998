// Which certificates of a folder hold a strategy, and in which game. `play` and a report both offer these.
#pragma once

#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/claims/subject.hpp"
#include "encoder/positional/play/follower.hpp"
#include "encoder/positional/play/turn_match.hpp"

namespace pairproof::positional {

struct KeptStrategy {
  std::string claim;  // whose certificate has it; empty if the statement does
  PlaySetting setting;
  std::string heading;       // for a report
  std::uintmax_t bytes = 0;  // of the certificates that have its nodes
  std::string key;           // claims about the plane often share a strategy, which then has one key
  bool is_stolen = false;    // X draws by it too
  bool only_blocks = false;  // it is one for the Maker-Breaker game, though it is played in the ordinary one
};

// The same for a strategy that is a book.
struct KeptBook {
  std::string claim, heading;
  char loser = 'X';
  std::function<TurnStrategy()> read;
};

// Who moves first, and how the game is won.
std::string aim_text(const PlaySetting& setting);

// The one to offer first comes first, and books come before the others.
std::vector<KeptBook> kept_books(const Subject& subject, const Results& results);
std::vector<KeptStrategy> kept_strategies(const Subject& subject, const Results& results);
std::vector<KeptStrategy> kept_strategies(const PlaneSubject& subject, const Results& results);

}  // namespace pairproof::positional
