#include "encoder/positional/learning/trainer.hpp"

#include <cmath>

#include "encoder/board/symmetry.hpp"
#include "encoder/positional/search/saved_search.hpp"
#include "encoder/support/bytes.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t samples_of_a_round = 1000;
constexpr std::size_t recent_samples = 30'000;  // of each mover
constexpr std::size_t draws_for_a_sample = 3;
constexpr std::size_t draws_for_a_step = 128;
constexpr float first_rate = 0.0015F;
constexpr double fall_of_rate = 1.5, last_share_of_rate = 0.03;  // it falls over the last two thirds

constexpr double least_samples = 30'000;
constexpr double samples_for_a_node = 0.3;  // more makes a proof only a little smaller
constexpr double largest_hopeful_size = 20;
constexpr double share_for_the_size = 0.1;  // of the last samples, over which that of the start is a mean
constexpr double growth_between_saves = 1.2;
constexpr std::size_t rounds_between_reports = 64;

std::vector<Permutation> line_maps_of(const Game& game, const Group& symmetries) {
  const std::vector<Line>& lines = game.board.lines;
  std::map<Cells, std::size_t> numbers;
  for (std::size_t line = 0; line < lines.size(); ++line) numbers[lines[line].cells] = line;
  std::vector<Permutation> maps;
  for (const Permutation& symmetry : symmetries) {
    const auto is_kept = [&](std::size_t cell) { return game.start[symmetry[cell]] == game.start[cell]; };
    if (!std::ranges::all_of(symmetry, is_kept)) continue;
    Permutation& map = maps.emplace_back();
    for (const Line& line : lines) map.push_back(numbers.at(image_of_line(symmetry, line.cells)));
  }
  return maps;
}

}  // namespace

Trainer::Trainer(const Game& game, const Deadline& deadline, const SearchPlan& plan)
    : shared_(game, deadline, plan),
      start_(start_of<NetworkSet>(shared_)),
      network_(game.board),
      line_maps_(line_maps_of(game, shared_.symmetries.group())) {
  if (plan.journals != nullptr) {
    journal_.emplace(*plan.journals, "network " + problem_of(game, plan),
                     fmt::format("weights 1 {}", Network::width));
    journal_->replay([this](std::string_view record) { restore(record); });
  }
  for (std::size_t thread = 0; thread < plan.threads; ++thread)
    rollouts_.emplace_back(shared_, network_, static_cast<std::uint32_t>(state_.samples + thread));
}

bool Trainer::is_hopeful() const { return state_.size < largest_hopeful_size; }

double Trainer::progress() const {
  const double wanted = std::max(least_samples, samples_for_a_node * std::exp(state_.size));
  return static_cast<double>(state_.samples) / wanted;
}

void Trainer::train(std::size_t samples) {
  const bool was_hopeful = is_hopeful();
  try {
    for (std::size_t round = 1; state_.samples < samples && !is_ready() && (is_hopeful() || !was_hopeful);
         ++round) {
      take_round();
      if (static_cast<double>(state_.samples) > static_cast<double>(saved_samples_) * growth_between_saves)
        save();
      if (!shared_.plan.report || round % rounds_between_reports != 0) continue;
      shared_.plan.report(fmt::format("learning from {} positions; the proof may have {:.1e} nodes",
                                      state_.samples, std::exp(state_.size)));
    }
  } catch (...) {
    save();
    throw;
  }
  save();
}

void Trainer::take_round() {
  const std::size_t threads = rollouts_.size();
  run_in_parallel(threads, threads, [&](std::size_t thread) {
    rollouts_[thread].play(start_, samples_of_a_round / threads + 1);
  });
  std::size_t count = 0;
  for (const Rollouts& rollouts : rollouts_) count += rollouts.samples.x.size() + rollouts.samples.o.size();
  run_in_parallel(2, threads, [&](std::size_t task) { fit(task == 0 ? Player::x : Player::o); });
  state_.samples += count;
  const double weight = static_cast<double>(count) / (share_for_the_size * static_cast<double>(state_.samples));
  state_.size = std::lerp(state_.size, network_.size_of(start_), std::min(weight, 1.0));
}

void Trainer::fit(Player mover) {
  ReplayBuffer& buffer = buffers_[mover];
  for (Rollouts& rollouts : rollouts_) {
    for (Sample& sample : std::exchange(rollouts.samples[mover], {})) {
      if (buffer.recent.size() < recent_samples) buffer.recent.emplace_back();
      buffer.recent[buffer.count++ % recent_samples] = std::move(sample);
      buffer.owed += draws_for_a_sample;
    }
  }
  const auto share = static_cast<float>(std::min(1.0, last_share_of_rate + fall_of_rate * (1 - progress())));
  Network& network = network_.network(mover);
  Inputs moved;
  for (; buffer.owed >= draws_for_a_step; buffer.owed -= draws_for_a_step) {
    for (std::size_t draw = 0; draw < draws_for_a_step; ++draw) {
      const Sample& sample = buffer.recent[buffer.random() % buffer.recent.size()];
      network_.move(sample.inputs, line_maps_[buffer.random() % line_maps_.size()], moved);
      network.learn(moved, sample.size);
    }
    network.step(first_rate * share);
  }
}

void Trainer::save() {
  if (!journal_ || journal_->seconds_until_due() > 0 || saved_samples_ == state_.samples) return;
  std::string record(bytes_of_one(state_));
  for (const Player mover : {Player::x, Player::o})
    record += bytes_of<Network::Row>(network_.network(mover).weights());
  journal_->append(record);
  saved_samples_ = state_.samples;
}

void Trainer::restore(std::string_view record) {
  take_bytes(record, &state_, sizeof state_);
  for (const Player mover : {Player::x, Player::o}) {
    const std::span<Network::Row> weights = network_.network(mover).weights();
    take_bytes(record, weights.data(), weights.size_bytes());
  }
  saved_samples_ = state_.samples;
}

}  // namespace pairproof::positional
