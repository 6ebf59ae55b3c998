#include "encoder/positional/play/script_data.hpp"

#include <algorithm>

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

Json numbers_json(const Cells& cells) { return std::vector<std::size_t>(cells.begin(), cells.end()); }

Json sets_json(const Sets& sets) {
  Json lists = Json::array();
  for (const Cells& set : sets) lists.push_back(numbers_json(set));
  return lists;
}

Json number_or_null(std::optional<std::size_t> number) { return number ? Json(*number) : Json(); }

Json link_json(const ListedLink& link) { return Json::array({link.node, link.symmetry.value_or(0)}); }

const char* rule_name(ListedNode::Rule rule) {
  switch (rule) {
    case ListedNode::Rule::pairs: return "pairs";
    case ListedNode::Rule::sets: return "sets";
    case ListedNode::Rule::potential: return "potential";
    case ListedNode::Rule::threats: return "threats";
    case ListedNode::Rule::moves: break;
  }
  return "moves";
}

// What a node lacks is left out.
Json node_json(const ScriptNode& scripted) {
  const ListedNode& node = scripted.node;
  Json json{{"rule", rule_name(node.rule)}};
  if (node.position) json["position"] = *node.position;
  if (node.stones) json["stones"] = *node.stones;
  if (node.move) json["move"] = std::size_t{*node.move};
  if (node.link) json["link"] = link_json(*node.link);
  if (!scripted.note.empty()) json["note"] = scripted.note;
  for (const ListedAnswer& answer : node.answers) {
    json["answers"].push_back(
        Json::array({numbers_json(answer.moves), link_json(answer.link), number_or_null(answer.reply)}));
  }
  for (const auto& [a, b] : node.pairs) json["pairs"].push_back(numbers_json({a, b}));
  if (!scripted.labels.empty()) json["labels"] = scripted.labels;
  if (!node.sets.empty()) json["sets"] = sets_json(node.sets);
  if (!node.threats.empty()) json["threats"] = numbers_json(node.threats);
  return json;
}

ScriptStrategy one_leaf(ScriptNode leaf) {
  return {.nodes = {{0, {{.link = ListedLink{1}}}}, {1, std::move(leaf)}}, .spares_first_cell = true};
}

std::vector<std::string> labels_of(const Game& game, const Diagram& diagram) {
  const Picture picture = diagram_picture(game, diagram);
  std::vector<std::string> labels;
  labels.reserve(diagram.pairs.size());
  for (const auto& pair : diagram.pairs) labels.push_back(picture.marks[pair.first].label);
  return labels;
}

// Turns diagrams, which count up to symmetry, into a strategy that lists each opening.
class DiagramUnfolder {
 public:
  DiagramUnfolder(const Game& game, const std::vector<Diagram>& diagrams, std::size_t max_positions)
      : game_(game), diagrams_(diagrams), book_(game, diagrams, {}), max_positions_(max_positions) {}

  std::optional<ScriptStrategy> unfold() {
    strategy_.nodes[unanswered] = {{ListedNode::Rule::pairs}, {}, "No diagram answers this opening."};
    strategy_.nodes[0].node.link = ListedLink{node_after({})};
    if (numbers_.size() > max_positions_) return std::nullopt;
    return strategy_;
  }

 private:
  static constexpr std::size_t unanswered = 1;

  std::size_t node_after(const Cells& stones) {
    if (numbers_.size() > max_positions_) return unanswered;
    const Position position = game_.after(stones);
    const auto [entry, is_new] = numbers_.emplace(position, numbers_.size() + unanswered + 1);
    if (!is_new) return entry->second;
    ScriptNode& scripted = strategy_.nodes[entry->second];
    if (const std::optional<std::size_t> index = book_.last_diagram(stones)) {
      scripted = {{.rule = ListedNode::Rule::pairs, .pairs = book_.pairs(stones).value_or(Pairs())},
                  labels_of(game_, diagrams_[*index]),
                  stones.empty() ? "" : fmt::format("Diagram {} applies, up to symmetry.", *index + 1)};
      return entry->second;
    }
    for (const Cell cell : game_.board.cells()) {
      if (position[cell] != '.') continue;
      Cells longer = stones;
      longer.push_back(cell);
      const std::optional<Cell> reply = book_.reply(longer);
      if (reply) longer.push_back(*reply);
      scripted.node.answers.push_back({{reply ? node_after(longer) : unanswered}, {cell}, reply});
    }
    return entry->second;
  }

  const Game& game_;
  const std::vector<Diagram>& diagrams_;
  DiagramBook book_;
  std::size_t max_positions_;
  std::map<Position, std::size_t> numbers_;
  ScriptStrategy strategy_{.spares_first_cell = true};
};

}  // namespace

std::size_t ScriptStrategy::largest_block() const {
  std::size_t largest = 0;
  for (const auto& [number, scripted] : nodes) {
    const ListedNode& node = scripted.node;
    Sets open;
    for (Cells set : node.sets) {
      const auto has = [&](char stone) {
        return [&, stone](Cell cell) { return node.position && (*node.position)[cell] == stone; };
      };
      std::erase_if(set, has('X'));
      if (!set.empty() && std::ranges::none_of(set, has('O'))) open.push_back(std::move(set));
    }
    for (const Block& block : blocks_of(open)) {
      if (block.sets.size() > 1) largest = std::max(largest, block.cells.size());
    }
  }
  return largest;
}

ScriptStrategy script_strategy(const StrategyText& text) {
  ScriptStrategy strategy{{{0, {text.start()}}}};
  for (std::vector<std::size_t> due{0}; !due.empty();) {
    const ListedNode& node = strategy.nodes.at(due.back()).node;
    due.pop_back();
    const auto follow = [&](const ListedLink& link) {
      if (link.symmetry && !strategy.symmetries.contains(*link.symmetry))
        strategy.symmetries[*link.symmetry] = text.symmetry(*link.symmetry);
      if (strategy.nodes.contains(link.node)) return;
      strategy.nodes[link.node] = {text.node(link.node)};
      due.push_back(link.node);
    };
    if (node.link) follow(*node.link);
    for (const ListedAnswer& answer : node.answers) follow(answer.link);
  }
  return strategy;
}

ScriptStrategy script_strategy(const Sets& sets) {
  return one_leaf({{.rule = ListedNode::Rule::sets, .sets = sets}});
}

ScriptStrategy script_strategy(const Game& game, const Pairs& pairs) {
  return one_leaf({{.rule = ListedNode::Rule::pairs, .pairs = pairs}, labels_of(game, {{}, pairs})});
}

std::optional<ScriptStrategy> script_strategy(const Game& game, const std::vector<Diagram>& diagrams,
                                              std::size_t max_positions) {
  return DiagramUnfolder(game, diagrams, max_positions).unfold();
}

std::string script_data(const MatchSetting& setting, const ScriptStrategy& strategy, std::size_t shown) {
  const Game& race = setting.rules.race;
  // Setting a key would search all the earlier ones, and there may be a hundred thousand nodes.
  Json::object_t nodes;
  nodes.reserve(strategy.nodes.size());
  for (const auto& [number, node] : strategy.nodes) nodes.emplace_back(std::to_string(number), node_json(node));
  Json symmetries = Json::object();
  for (const auto& [number, map] : strategy.symmetries) symmetries[std::to_string(number)] = map;
  const Json data{{"names", race.board.names},
                  {"shown", shown},
                  {"start", race.start},
                  {"first", race.breaker_first ? "O" : "X"},
                  {"winner", std::string{setting.rules.winner}},
                  {"swapped", setting.kind == MatchSetting::Kind::swapped},
                  {"ordinary", setting.is_ordinary()},
                  {"limit", number_or_null(setting.rules.limit)},
                  {"stones", number_or_null(race.race.stones)},
                  {"openings", numbers_json(race.race.openings)},
                  {"sparesFirstCell", strategy.spares_first_cell},
                  {"lines", {{"X", sets_json(lines_of_x(race))}, {"O", sets_json(race.race.o_lines)}}},
                  {"symmetries", std::move(symmetries)},
                  {"nodes", std::move(nodes)}};
  constexpr int on_one_line = -1;
  return json_text(data, on_one_line);
}

}  // namespace pairproof::positional
