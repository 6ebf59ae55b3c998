#include "app/report/outline.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "app/report/table_chapter.hpp"

namespace pairproof {
namespace {

class Anchors {
 public:
  // It reads like the words, so that a link can be cited.
  std::string fresh(const std::string& words) {
    constexpr std::size_t longest = 80;
    std::string plain = boost::to_lower_copy(words.substr(0, longest));
    std::ranges::replace_if(
        plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
    std::string anchor = fmt::format("{}", fmt::join(split(plain, " "), "-"));
    if (anchor.empty()) anchor = "proof";
    const std::string stem = anchor;
    for (std::size_t number = 2; !taken_.insert(anchor).second; ++number)
      anchor = fmt::format("{}-{}", stem, number);
    return anchor;
  }

 private:
  std::set<std::string> taken_{"top"};
};

// One that no program takes for an option.
std::string path_as_word(const fs::path& file) {
  std::string path = file.string();
  if (path.ends_with('\n')) path += "/";  // a shell would drop the line break
  return path.starts_with('-') ? "./" + path : path;
}

// The jobs of each chapter, with its folder: one job, or the rows of a table.
std::vector<std::pair<std::string, std::vector<const Job*>>> grouped_by_chapter(const std::vector<Job>& jobs) {
  std::vector<std::pair<std::string, std::vector<const Job*>>> groups;
  std::map<std::string, std::size_t> tables;
  for (const Job& job : jobs) {
    const std::string folder = job.n ? fs::proximate(fs::absolute(job.file).parent_path()).string() : job.file;
    const std::size_t group = job.n ? tables.emplace(folder, groups.size()).first->second : groups.size();
    if (group == groups.size()) groups.emplace_back(folder, std::vector<const Job*>());
    groups[group].second.push_back(&job);
  }
  return groups;
}

class ChapterBuilder {
 public:
  ChapterBuilder(const Job& job, const fs::path& report_folder, Anchors& anchors)
      : job_(job), folder_(fs::proximate(job.file, report_folder)), anchors_(anchors) {
    chapter_.anchor = anchors_.fresh(job.name);
    for (const Result& result : job.results) homes_[result.claim->name()] = fresh(result.claim->name());
  }

  Chapter build() {
    const Statement& statement = job_.statement;
    chapter_.headline = full_headline(job_);
    chapter_.is_named_by_game = statement.title.empty();
    chapter_.heading = statement.title.empty() ? chapter_.headline.game : statement.title;
    if (statement.title.empty() && chapter_.heading.starts_with("a ")) chapter_.heading[0] = 'A';
    chapter_.tally = tally_of({&job_});
    chapter_.source = statement.source;
    chapter_.left_out = left_out_warning(statement);
    chapter_.words = job_.words;

    add_exhibits(Status::refuted);  // what is wrong comes straight after the results
    const bool is_bad = chapter_.headline.tone == Headline::Tone::bad;
    if (is_bad) add_exhibits(Status::proved);
    for (Section& section : exhibits_of(*statement.subject)) add(std::move(section));
    if (!is_bad) add_exhibits(Status::proved);
    for (const Result& result : job_.results) {
      for (const Section& section : result.finding.shown.sections) add(section);
    }
    for (Section& section : proofs_of(*statement.subject, job_.results)) add(std::move(section));
    for (Section& section : explorations_of(*statement.subject, job_.results)) add(std::move(section));
    if (!statement.not_checked.empty()) add(not_checked_section(statement));
    for (const Result& result : job_.results) add_row(result);
    add_instructions();
    return std::move(chapter_);
  }

 private:
  std::string fresh(const std::string& words) { return anchors_.fresh(chapter_.anchor + " " + words); }

  [[nodiscard]] std::string path_of(const std::string& file) const {
    return path_as_word(file.empty() ? folder_ : folder_ / file);
  }

  void add_exhibits(Status status) {
    for (const Result& result : job_.results) {
      if (result.status() != status || result.exhibits().empty()) continue;
      const std::string& name = result.claim->name();
      const std::string label = result.claim->label();
      std::string heading = "Why " + label + " is refuted";
      if (status == Status::proved)
        heading = (result.verdict() == Verdict::fails ? "The counterexample to " : "The evidence for ") + name;
      Part& part = add({.heading = heading, .figures = result.exhibits(), .results = {name}});
      part.back = {homes_.at(name), label};
    }
  }

  Part& add(Section section) {
    Part& part = chapter_.parts.emplace_back(Part{fresh(section.heading)});
    for (const std::string& name : section.results) shown_in_[name].push_back({part.anchor, section.heading});
    if (!section.cards.empty()) place(part, section.cards, std::nullopt);
    section.cards.clear();
    for (Table& table : section.tables) {
      for (std::vector<std::string>& row : table.rows)
        std::transform(row.begin() + 1, row.end(), row.begin() + 1, with_grouped_counts);
    }
    part.section = std::move(section);
    return part;
  }

  void place(Part& part, const std::vector<Card>& cards, std::optional<std::size_t> parent) {
    const std::size_t group = part.groups.size();
    part.groups.emplace_back();
    if (parent) part.groups[group].parent = {part.cards[*parent].anchor, part.cards[*parent].card.title};
    for (const Card& card : cards) {
      const std::size_t index = part.cards.size();
      part.groups[group].cards.push_back(index);
      part.cards.push_back(placed(card, parent ? part.cards[*parent].depth + 1 : 0));
      part.cards[index].parent = part.groups[group].parent;
      if (parent) part.cards[*parent].cases.push_back({part.cards[index].anchor, card.title});
      if (!card.within.empty()) place(part, card.within, index);
    }
  }

  PlacedCard placed(Card card, std::size_t depth) {
    const Result* result = find_checked(job_.results, card.result);
    PlacedCard place{.anchor = result == nullptr ? fresh(card.title) : homes_.at(card.result), .depth = depth};
    if (result != nullptr) {
      place.status = result->status();
      card.small_print = "Evidence: " + with_grouped_counts(result->checked->evidence) + ".";
      if (shown_in_.contains(card.result)) place.exhibit = shown_in_[card.result].front();
      has_card_.insert(card.result);
    }
    if (card.command && card.command->file) {
      std::string& file = card.command->words.at(*card.command->file);
      const bool is_there = fs::exists(fs::path(job_.file) / file);
      if (!is_there) card.small_print += " There is no command, since the evidence folder lacks " + file + ".";
      file = path_of(file);
      if (!is_there) card.command.reset();
    }
    card.within.clear();
    place.card = std::move(card);
    return place;
  }

  void add_row(const Result& result) {
    const std::string& name = result.claim->name();
    if (has_card_.contains(name)) return;
    ResultRow row{homes_.at(name), result.status(), result.claim->label(),
                  with_grouped_counts(result.checked->outcome), with_grouped_counts(result.checked->evidence)};
    std::vector<std::string> failing;
    for (const Result& step : job_.results) {
      if (step.claim->part_of() != name || step.status() != Status::refuted) continue;
      failing.push_back(step.claim->label());
      const std::vector<Link>& shown = shown_in_[step.claim->name()];
      row.links.push_back(shown.empty() ? Link{homes_.at(step.claim->name()), step.claim->label()}
                                        : shown.front());
    }
    if (!failing.empty())
      row.outcome +=
          fmt::format(" {}: {}.", failing.size() == 1 ? "The step that fails" : "The steps that fail",
                      listing(failing, "and"));
    std::ranges::copy(shown_in_[name], std::back_inserter(row.links));
    chapter_.rows.push_back(std::move(row));
  }

  void add_instructions() {
    if (job_.needs_upgrade)
      chapter_.instructions.push_back(
          {"Rewrite what an earlier release wrote, as was done on a copy for this report",
           {"pairproof", "upgrade", path_of("")}});
    Instruction check{"Check the evidence", {"pairproof-check", path_of("")}};
    if (job_.status() != Status::proved) check.words.emplace_back("--allow-refuted");
    chapter_.instructions.push_back(check);
    const std::vector<Opponent> opponents = opponents_of(*job_.statement.subject, job_.results);
    for (const Opponent& opponent : opponents) {
      Instruction play{"Play against the strategy", {"pairproof", "play", path_of("")}};
      if (!opponent.claim.empty()) {
        play.purpose = fmt::format("Play as {} against the strategy in the evidence for {}", opponent.side,
                                   opponent.claim);
        play.words.insert(play.words.end(), {"--claim", opponent.claim, "--as", opponent.side});
      }
      if (!opponent.claim.empty() || &opponent == opponents.data()) chapter_.instructions.push_back(play);
    }
  }

  const Job& job_;
  fs::path folder_;  // of the evidence, from that of the report
  Anchors& anchors_;
  Chapter chapter_;
  // These go by the names of results.
  std::map<std::string, std::string> homes_;  // the anchor of its card, or else of its row
  std::map<std::string, std::vector<Link>> shown_in_;
  std::set<std::string> has_card_;
};

}  // namespace

std::string tally_of(const std::vector<const Job*>& jobs) {
  std::ptrdiff_t results = 0;
  std::ptrdiff_t proved = 0;
  for (const Job* job : jobs) {
    results += std::ssize(job->results);
    proved += std::ranges::count(job->results, Status::proved, &Result::status);
  }
  return fmt::format("{} of {} results proved{}.", proved, results,
                     proved == results ? "" : fmt::format(", {} refuted", results - proved));
}

std::string labels_text(std::vector<std::string> labels) {
  constexpr std::size_t most_named = 6;
  if (const std::size_t all = labels.size(); all > most_named) {
    labels.resize(most_named - 1);
    labels.push_back(fmt::format("{} more", all - labels.size()));
  }
  return listing(labels, "and");
}

Section not_checked_section(const Statement& statement) {
  Section rest{"What is not checked",
               "The source also says or cites these, and this evidence does not bear on them."};
  for (const std::string& text : statement.not_checked) rest.figures.push_back({text});
  return rest;
}

Headline full_headline(const Job& job) {
  Headline headline = headline_of(*job.statement.subject, job.results);
  const auto telling =
      std::ranges::find_if(job.results, [](const Result& one) { return one.checked && !one.claim->part_of(); });
  if (headline.verdict.empty() && telling != job.results.end())
    headline.verdict = sentence(telling->checked->outcome);
  std::vector<std::string> refuted;
  std::vector<std::string> unknown;
  for (const Result& result : job.results) {
    if (result.status() == Status::refuted && !is_conclusion(result)) refuted.push_back(result.claim->label());
    if (result.status() == Status::unknown) unknown.push_back(result.claim->label());
  }
  if (!refuted.empty()) {
    headline.verdict = fmt::format("Refuted: {}. {}", labels_text(refuted), headline.verdict);
    headline.tone = Headline::Tone::bad;
  }
  boost::trim(headline.verdict);
  if (!unknown.empty()) {
    headline.verdict += headline.verdict.empty() ? "" : " ";
    headline.verdict += fmt::format("Not decided: {}.", labels_text(unknown));
  }
  return headline;
}

std::string left_out_warning(const Statement& statement) {
  if (statement.left_out.empty()) return "";
  return fmt::format("This is not the game of the file that it came from. It leaves out {}.",
                     listing(statement.left_out, "and"));
}

void name_strategies(std::vector<Headline>& headlines) {
  constexpr std::size_t alphabet = 26;
  constexpr std::size_t longest_spelt_out = 200;  // bytes
  std::map<std::string, std::vector<std::string>> by_game;
  for (const std::size_t index : reading_order(headlines)) {
    std::vector<std::string>& known = by_game[headlines[index].game];
    const std::string& strategy = headlines[index].strategy;
    if (!strategy.empty() && std::ranges::count(known, strategy) == 0) known.push_back(strategy);
  }
  for (Headline& headline : headlines) {
    const std::vector<std::string>& known = by_game[headline.game];
    const std::string strategy = std::exchange(headline.strategy, "");
    if (strategy.empty() || known.size() < 2) continue;
    const auto number = static_cast<std::size_t>(std::ranges::find(known, strategy) - known.begin());
    const std::string name =
        known.size() <= alphabet ? std::string{static_cast<char>('A' + number)} : std::to_string(number + 1);
    boost::replace_all(headline.verdict, "The mirror strategy", "Mirror strategy " + name);
    boost::replace_all(headline.verdict, "the mirror strategy", "mirror strategy " + name);
    headline.strategy = strategy.size() <= longest_spelt_out
                            ? fmt::format("In strategy {}, {}.", name, strategy)
                            : fmt::format("This is about strategy {}.", name);
  }
}

std::vector<std::size_t> reading_order(const std::vector<Headline>& headlines) {
  const auto place = [&](std::size_t index) {
    const Headline& headline = headlines[index];
    const auto first_of_game = std::ranges::find(headlines, headline.game, &Headline::game);
    return std::tuple(first_of_game, headline.role != Headline::Role::theorem,
                      headline.role == Headline::Role::aside, index);
  };
  std::vector<std::size_t> order(headlines.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, place);
  return order;
}

std::string case_anchor(const std::string& anchor_of_part, const Case& one) {
  return anchor_of_part +
         (one.number.empty() ? "--start" : "--case-" + boost::replace_all_copy(one.number, ".", "-"));
}

bool Part::has_commands() const {
  return std::ranges::any_of(cards, [](const PlacedCard& one) { return one.card.command.has_value(); });
}

Outline outline_of(const std::vector<Job>& jobs, const std::optional<fs::path>& folder) {
  constexpr std::size_t most_games_named = 3;
  Anchors anchors;
  std::vector<const Job*> all;
  std::vector<Chapter> chapters;
  std::vector<std::string> games;
  std::vector<Headline> headlines;
  const auto groups = grouped_by_chapter(jobs);
  const auto fresh = [&](const std::string& words) { return anchors.fresh(words); };
  for (const auto& [path, members] : groups) {
    const fs::path base = folder.value_or(".");
    chapters.push_back(members[0]->n ? table_chapter(members, path_as_word(fs::proximate(path, base)), fresh)
                                     : ChapterBuilder(*members[0], base, anchors).build());
    const Headline& headline = chapters.back().headline;
    if (std::ranges::count(games, headline.game) == 0) games.push_back(headline.game);
    headlines.push_back(headline);
    all.insert(all.end(), members.begin(), members.end());
  }
  Outline outline{
      groups.size() == 1 ? chapters[0].heading
                         : "Report on " + (games.size() > most_games_named ? counted(games.size(), "game")
                                                                           : listing(games, "and")),
      tally_of(all),
      fmt::format("Run each command in the folder {}, with pairproof and pairproof-check on the PATH.",
                  folder ? "that holds this report" : "in which this report was made")};
  std::size_t bad = 0;
  name_strategies(headlines);
  for (const std::size_t index : reading_order(headlines)) {
    Chapter& chapter = outline.chapters.emplace_back(std::move(chapters[index]));
    chapter.headline = headlines[index];
    if (chapter.is_named_by_game && groups.size() > 1) chapter.heading += " (" + groups[index].first + ")";
    if (chapter.headline.tone == Headline::Tone::bad) ++bad;
  }
  if (bad > 0)
    outline.alarm =
        fmt::format("In {} of these {} parts, a claim is refuted or a strategy fails.", bad, groups.size());
  return outline;
}

std::string printable_word(const std::string& word, bool ascii) {
  const auto is_printable = [](char c) { return c >= ' ' && c <= '~'; };
  if (one_line(word) == word && (!ascii || std::ranges::all_of(word, is_printable))) return shell_word(word);
  std::string octal;
  for (const char c : word) {
    const bool is_plain = is_printable(c) && std::string_view(" '%\\").find(c) == std::string_view::npos;
    octal += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  if (octal.starts_with('-')) octal.replace(0, 1, "\\055");  // or printf would take it for an option
  return "\"$(printf '" + octal + "')\"";
}

}  // namespace pairproof
