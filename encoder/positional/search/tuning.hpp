// The numbers that steer the search. None of them affects a verdict.
#pragma once

#include "encoder/positional/pairings/pair_walk.hpp"
#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

// Where a player has more lines than this, most are far from whole. They would take most of the time of a
// search for threats, and seldom play a part, so it keeps to those that lack few cells.
inline constexpr std::size_t many_lines = PairWalk::max_leaf_lines;
inline constexpr std::size_t most_lack_among_many = 4;

// How a player chooses among moves.
struct PlayerTuning {
  float optimism;      // a proof is taken to shrink by e to this power for each unit of advantage in potential
  float move_factor;   // times the cost of the proof after a move; below 1, the search prefers to go deep
  float rank_power;    // the n-th best move costs n to this power times as much
  float threat_cost;   // and a threat costs so many times as much: it keeps the turn, but seldom helps
  float threat_merit;  // times a threat's weight, for its rank
  float patience;      // a move is given up when it costs so many times as much as the next best
  std::size_t threat_steps;  // spent on a win by threats in each position
};

struct Tuning {
  ByPlayer<PlayerTuning> players;
  double line_base;                    // a line weighs this much less for each cell that it lacks
  double o_line_share;                 // of that weight, for a line of O's
  float shortage_merit;                // times the weight of O's reply, for each cell that a pairing then lacks
  std::size_t leaf_replies;            // O's replies that are tried for a pairing before any is searched
  std::size_t leaf_lines = max_lines;  // while X has more, no leaf for O is looked for
};

// Tuned on 6,9,5, 7,8,5, Snaky on 8x8 and 4^3. The move that looks best nearly always wins, if any does.
inline constexpr Tuning maker_breaker_tuning{.players = {.x = {.optimism = 1,
                                                               .move_factor = 0.1F,
                                                               .rank_power = 2,
                                                               .threat_cost = 5,
                                                               .threat_merit = 0.3F,
                                                               .patience = 4,
                                                               .threat_steps = 200},
                                                         .o = {.optimism = 1,
                                                               .move_factor = 0.1F,
                                                               .rank_power = 3,
                                                               .threat_cost = 1,
                                                               .threat_merit = 1,
                                                               .patience = 10,
                                                               .threat_steps = 0}},
                                             .line_base = 1.6,
                                             .o_line_share = 0,
                                             .shortage_merit = 0.7F,
                                             .leaf_replies = 8};

// For a search that wants only X's win. O keeps to the reply that looks best, and each move of X's has a price,
// so short wins come first. Tuned on progressions of 5 in 28 and of 6 in 128, 4^3, K4 on K10 and Hex on 6x6.
inline constexpr Tuning maker_tuning{.players = {.x = {.optimism = 0.6F,
                                                       .move_factor = 1.2F,
                                                       .rank_power = 1.5F,
                                                       .threat_cost = 1.5F,
                                                       .threat_merit = 0.6F,
                                                       .patience = 2,
                                                       .threat_steps = 200},
                                                 .o = {.optimism = 0,
                                                       .move_factor = 1,
                                                       .rank_power = 0,
                                                       .threat_cost = 1,
                                                       .threat_merit = 1,
                                                       .patience = 1000,
                                                       .threat_steps = 0}},
                                     .line_base = 4.5,
                                     .o_line_share = 0,
                                     .shortage_merit = 0.7F,
                                     .leaf_replies = 1,
                                     .leaf_lines = many_lines};

// With a value network, on 7,8,5 and Snaky on 8x9. It is too hopeful of what it has seldom seen, so O's search
// goes wide before it goes deep.
inline constexpr Tuning network_tuning{.players = {.x = {.optimism = 1,
                                                         .move_factor = 1,
                                                         .rank_power = 0,
                                                         .threat_cost = 1,
                                                         .threat_merit = 1,
                                                         .patience = 1000,
                                                         .threat_steps = 200},
                                                   .o = {.optimism = 1,
                                                         .move_factor = 4,
                                                         .rank_power = 0.5F,
                                                         .threat_cost = 1,
                                                         .threat_merit = 1,
                                                         .patience = 2,
                                                         .threat_steps = 0}},
                                       .line_base = maker_breaker_tuning.line_base};

// Tuned on the ordinary 4,8,4, 4,9,4 and 4^3, where it often does not.
inline constexpr Tuning race_tuning{.players = {.x = {.optimism = 1,
                                                      .move_factor = 1,
                                                      .rank_power = 0.25F,
                                                      .threat_cost = 2,
                                                      .threat_merit = 0.3F,
                                                      .patience = 2,
                                                      .threat_steps = 200},
                                                .o = {.optimism = 1.5F,
                                                      .move_factor = 1,
                                                      .rank_power = 0.6F,
                                                      .threat_cost = 1.5F,
                                                      .threat_merit = 1,
                                                      .patience = 2,
                                                      .threat_steps = 20}},
                                    .line_base = 2,
                                    .o_line_share = 0.5,
                                    .shortage_merit = 0.7F,
                                    .leaf_replies = 4};

}  // namespace pairproof::positional
