// How a game ends for one player.
#pragma once

#include <cstdint>

namespace pairproof {

enum class Fate : std::uint8_t { wins, loses, draws };

constexpr Fate opposite(Fate fate) {
  if (fate == Fate::draws) return fate;
  return fate == Fate::wins ? Fate::loses : Fate::wins;
}

}  // namespace pairproof
