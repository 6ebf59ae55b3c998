#include "encoder/core/statement_file.hpp"

#include <algorithm>

namespace pairproof {
namespace {

using WordList = std::vector<std::string> Vocabulary::*;

// Of the value, or of each in a list.
std::vector<std::string> free_texts(const TomlValue& file, const char* key) {
  constexpr std::size_t max_bytes = 10'000;
  const TomlValue* value = file.find(key);
  std::vector<std::string> texts;
  for (const TomlValue& one : value == nullptr ? std::vector<TomlValue>() : value->list()) {
    if (one.text().text.size() > max_bytes)
      throw InputError(one.source.origin, "{} exceeds the limit of {} bytes", key, max_bytes);
    texts.push_back(one_line(one.text().text));
  }
  return texts;
}

std::string read_free_text(const TomlValue& file, const char* key) {
  const TomlValue* value = file.find(key);
  return value == nullptr || value->text().text.empty() ? "" : free_texts(file, key).at(0);
}

std::vector<std::string> top_level_keys(const Families& families) {
  std::vector<std::string> keys{"title", "source", "not-checked", "game",     "n",
                                "m",     "except", trivial_key,   "strategy", "claims"};
  for (const auto& family : families) {
    for (const auto& [key, contents] : family->vocabulary().tables) keys.push_back(key);
  }
  return keys;
}

struct ForeignKey {
  const TomlValue* value;
  std::vector<std::string> owners;  // the titles of the families that have it
};

// A member of the table that only another family has. One that no family has is an error.
std::optional<ForeignKey> find_foreign_key(const TomlValue* table, WordList list, const Vocabulary& own,
                                           const Families& families) {
  if (table == nullptr) return std::nullopt;
  std::vector<std::string> known;
  std::optional<ForeignKey> foreign;
  for (const auto& family : families) {
    const Vocabulary other = family->vocabulary();
    for (const std::string& key : other.*list) {
      if (std::ranges::count(known, key) == 0) known.push_back(key);
      const bool is_foreign = table->find(key) != nullptr && std::ranges::count(own.*list, key) == 0;
      if (is_foreign && !foreign) foreign = {table->find(key), {}};
      if (is_foreign && foreign->value->key == table->find(key)->key) foreign->owners.push_back(other.title);
    }
  }
  table->allow_keys(known);
  return foreign;
}

// In TOML a key that is added at the end of a file belongs to the last table.
void refuse_misplaced_keys(const TomlValue& file, const Vocabulary& own) {
  for (const char* name : {"strategy", "claims"}) {
    const TomlValue* table = file.find(name);
    for (const char* key : {"n", "m", "except"}) {
      if (const TomlValue* values = table == nullptr ? nullptr : table->find(key))
        throw InputError(values->source.origin, "{} is no key of [{}]; put it at the top, beside game", key,
                         name);
    }
    for (const auto& [key, contents] : own.tables) {
      const TomlValue* value = table == nullptr ? nullptr : table->find(key);
      if (value == nullptr || value->type == TomlValue::Type::table) continue;
      throw InputError(value->source.origin, "{} is no key of [{}]; put it at the top, beside game", key, name);
    }
  }
}

void refuse_foreign_keys(const TomlValue& file, const Vocabulary& own, const Families& families) {
  if (const auto key = find_foreign_key(file.find("strategy"), &Vocabulary::strategy_keys, own, families)) {
    throw InputError(key->value->source.origin, "{} does not apply to this game, whose strategy has {}",
                     key->value->key,
                     own.strategy_keys.empty() ? "no keys" : listing(own.strategy_keys, "and"));
  }
  if (const auto claim = find_foreign_key(file.find("claims"), &Vocabulary::claims, own, families)) {
    throw InputError(claim->value->source.origin, "{} is a claim about {}, not {}", claim->value->key,
                     listing(claim->owners, "and"), own.title);
  }
  for (const auto& family : families) {
    const Vocabulary other = family->vocabulary();
    for (const auto& [key, contents] : other.tables) {
      if (file.find(key) == nullptr || own.tables.contains(key)) continue;
      throw InputError(file.find(key)->source.origin, "only {} {} {}", other.title,
                       other.title.ends_with('s') ? "have" : "has", contents);
    }
  }
}

// `read` gets the family of the game.
Statement read_by_family(const TomlValue& file, const GameName& game, const Families& families,
                         const std::function<Statement(const Family&)>& read) {
  file.allow_keys(top_level_keys(families));
  const Family& family = family_of(game, families);
  refuse_misplaced_keys(file, family.vocabulary());
  refuse_foreign_keys(file, family.vocabulary(), families);

  Statement statement = read(family);
  statement.left_out = statement.subject->reading().left_out;
  statement.title = read_free_text(file, "title");
  statement.source = read_free_text(file, "source");
  statement.not_checked = free_texts(file, "not-checked");
  std::erase(statement.not_checked, "");
  return statement;
}

}  // namespace

Statement read_statement(const Source& source, const fs::path& folder, const Families& families) {
  const TomlValue file = parse_toml(source);
  if (const TomlValue* board = file.find("board"); board != nullptr && file.find("game") == nullptr) {
    throw InputError(
        board->source.origin,
        "this is a file of rules, and no statement. Give it to --game, or as game in a statement; if "
        "you prove *.toml, keep it in a subfolder");
  }
  file.allow_keys(top_level_keys(families));
  if (is_endless(file)) {
    const EndlessGame game = read_endless_game(file, folder);
    return read_by_family(file, game.pattern.with_size({}), families,
                          [&](const Family& family) { return family.read_endless(game, file); });
  }
  if (const TomlValue* values = file.find("n")) {
    throw InputError(values->source.origin,
                     "this file is about a table of games, which only prove takes; name one row's evidence "
                     "folder, or a file about one game");
  }
  GameName game(file.require("game").text(), folder);
  if (const TomlValue* trivial = file.find(trivial_key)) game.may_be_trivial = trivial->boolean();
  return read_row_statement(file, game, families);
}

Statement read_row_statement(const TomlValue& file, const GameName& game, const Families& families) {
  return read_by_family(file, game, families,
                        [&](const Family& family) { return family.read_toml(game, file); });
}

Statement read_statement_file(const fs::path& path, const Families& families) {
  return read_statement(read_source(path), path.parent_path(), families);
}

std::vector<TomlValue> claims_in(const TomlValue& file, const std::vector<std::string>& names) {
  std::vector<TomlValue> found;
  const TomlValue* claims = file.find("claims");
  if (claims == nullptr) return found;
  for (const std::string& name : names) {
    if (const TomlValue* value = claims->find(name)) found.push_back(*value);
  }
  return found;
}

std::vector<TomlValue> take_claims(PlainReader& in) {
  std::vector<TomlValue> found;
  while (in.at("claim")) {
    const Words words = in.take("claim").words;
    const Word& value = words.at(1);
    const bool is_boolean = value.text == "true" || value.text == "false";
    found.push_back({is_boolean ? TomlValue::Type::boolean : TomlValue::Type::text,
                     words[0].text,
                     {value.text, value.origin}});
  }
  return found;
}

std::string statement_toml(const WrittenSubject& subject, const std::vector<SharedClaim>& claims) {
  std::string text = fmt::format("game = {}\n{}\n{}[claims]\n", toml_string(subject.game), subject.keys,
                                 subject.strategy.empty() ? "" : "[strategy]\n" + subject.strategy + "\n");
  for (const SharedClaim& claim : claims) {
    const bool needs_quotes = claim->number() && !to_number(claim->value());
    text +=
        fmt::format("{} = {}\n", claim->name(), needs_quotes ? toml_string(claim->value()) : claim->value());
  }
  return text;
}

}  // namespace pairproof
