#include "encoder/positional/learning/trainer.hpp"

#include <cmath>

#include "encoder/board/symmetry.hpp"
#include "encoder/positional/search/saved_search.hpp"
#include "encoder/support/bytes.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t lessons_of_a_round = 1000;
constexpr std::size_t recent_lessons = 30'000;  // of each mover
constexpr std::size_t draws_for_a_lesson = 3;
constexpr std::size_t draws_for_a_step = 128;
constexpr float first_rate = 0.003F;
constexpr double fall_of_rate = 1.5, last_share_of_rate = 0.03;  // it falls over the last two thirds

constexpr double least_lessons = 30'000;
constexpr double lessons_for_a_node = 0.25;  // so that learning takes about as long as the search
constexpr double largest_hopeful_size = 20;
constexpr double share_for_the_size =
    0.1;  // the size of the start is a mean over the last tenth of the lessons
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
    : arena_(game, deadline, plan),
      start_(start_of<ForecastSet>(arena_)),
      forecast_(game.board),
      line_maps_(line_maps_of(game, arena_.images.group())) {
  if (plan.journals != nullptr) {
    journal_.emplace(*plan.journals, "forecast " + problem_of(game, plan),
                     fmt::format("weights 1 {}", Network::width));
    journal_->replay([this](std::string_view record) { restore(record); });
  }
  for (std::size_t thread = 0; thread < plan.threads; ++thread)
    rehearsals_.emplace_back(arena_, forecast_, static_cast<std::uint32_t>(standing_.lessons + thread));
}

bool Trainer::is_hopeful() const { return standing_.size < largest_hopeful_size; }

double Trainer::progress() const {
  const double wanted = std::max(least_lessons, lessons_for_a_node * std::exp(standing_.size));
  return static_cast<double>(standing_.lessons) / wanted;
}

void Trainer::train(std::size_t lessons) {
  const bool was_hopeful = is_hopeful();
  try {
    for (std::size_t round = 1; standing_.lessons < lessons && !is_ready() && (is_hopeful() || !was_hopeful);
         ++round) {
      take_round();
      if (static_cast<double>(standing_.lessons) > static_cast<double>(saved_lessons_) * growth_between_saves)
        save();
      if (!arena_.plan.report || round % rounds_between_reports != 0) continue;
      arena_.plan.report(fmt::format("learning from {} positions; the proof may have {:.1e} nodes",
                                     standing_.lessons, std::exp(standing_.size)));
    }
  } catch (...) {
    save();
    throw;
  }
  save();
}

void Trainer::take_round() {
  const std::size_t threads = rehearsals_.size();
  run_in_parallel(threads, threads, [&](std::size_t thread) {
    rehearsals_[thread].play(start_, lessons_of_a_round / threads + 1);
  });
  std::size_t count = 0;
  for (const Rehearsal& rehearsal : rehearsals_)
    count += rehearsal.lessons.x.size() + rehearsal.lessons.o.size();
  run_in_parallel(2, threads, [&](std::size_t task) { study(task == 0 ? Player::x : Player::o); });
  standing_.lessons += count;
  const double weight =
      static_cast<double>(count) / (share_for_the_size * static_cast<double>(standing_.lessons));
  standing_.size = std::lerp(standing_.size, forecast_.size_of(start_), std::min(weight, 1.0));
}

void Trainer::study(Player mover) {
  Course& course = courses_[mover];
  for (Rehearsal& rehearsal : rehearsals_) {
    for (Lesson& lesson : std::exchange(rehearsal.lessons[mover], {})) {
      if (course.recent.size() < recent_lessons) course.recent.emplace_back();
      course.recent[course.count++ % recent_lessons] = std::move(lesson);
      course.owed += draws_for_a_lesson;
    }
  }
  const auto share = static_cast<float>(std::min(1.0, last_share_of_rate + fall_of_rate * (1 - progress())));
  Network& network = forecast_.network(mover);
  Inputs moved;
  for (; course.owed >= draws_for_a_step; course.owed -= draws_for_a_step) {
    for (std::size_t draw = 0; draw < draws_for_a_step; ++draw) {
      const Lesson& lesson = course.recent[course.random() % course.recent.size()];
      forecast_.move(lesson.inputs, line_maps_[course.random() % line_maps_.size()], moved);
      network.learn(moved, lesson.size);
    }
    network.step(first_rate * share);
  }
}

void Trainer::save() {
  if (!journal_ || journal_->seconds_until_due() > 0 || saved_lessons_ == standing_.lessons) return;
  std::string record(bytes_of_one(standing_));
  for (const Player mover : {Player::x, Player::o})
    record += bytes_of<Network::Row>(forecast_.network(mover).weights());
  journal_->append(record);
  saved_lessons_ = standing_.lessons;
}

void Trainer::restore(std::string_view record) {
  take_bytes(record, &standing_, sizeof standing_);
  for (const Player mover : {Player::x, Player::o}) {
    const std::span<Network::Row> weights = forecast_.network(mover).weights();
    take_bytes(record, weights.data(), weights.size_bytes());
  }
  saved_lessons_ = standing_.lessons;
}

}  // namespace pairproof::positional
