#include "core/storage/game_file.hpp"

#include <puzzlebox/utility/base64.hpp>
#include <puzzlebox/utility/encoding.hpp>
#include <puzzlebox/utility/json_text.hpp>

#include <fmt/format.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>

#include <algorithm>
#include <limits>

namespace puzzlebox::core {

namespace {

constexpr int file_version = 1;
constexpr int deepest_nesting = 32;
constexpr std::size_t most_values = 2'000'000;
constexpr std::int64_t most_milliseconds = std::int64_t{1} << 40;

[[noreturn]] void refuse(std::string_view fault) {
    throw Rejected(fmt::format("This is no valid Puzzlebox game: {}.", fault));
}

std::string text_of(const rapidjson::Value& value, std::string_view name) {
    if (!value.IsString()) {
        refuse(fmt::format(R"("{}" holds a value of the wrong type)", name));
    }
    std::string text(value.GetString(), value.GetStringLength());
    if (!is_utf8(text)) {
        refuse(fmt::format(R"("{}" is not valid Unicode)", name));
    }
    return text;
}

/// Typed access to the top-level members. A missing or null one has its default.
class Members {
public:
    explicit Members(const rapidjson::Value& object) : object_(&object) {}

    std::string text(const char* name) const {
        const auto* const value = find(name);
        return value != nullptr ? text_of(*value, name) : "";
    }

    std::string required_text(const char* name) const {
        if (find(name) == nullptr) {
            refuse(fmt::format(R"("{}" is missing)", name));
        }
        return text(name);
    }

    template <typename Integer>
    Integer number(const char* name, Integer fallback,
                   Integer most = std::numeric_limits<Integer>::max() / 2) const {
        if (find(name) == nullptr) {
            return fallback;
        }
        const auto number = parse_integer<Integer>(text(name));
        if (!number || std::cmp_less(*number, 0) || *number > most) {
            refuse(fmt::format(R"("{}" must be a whole number from 0 to {})", name, most));
        }
        return *number;
    }

    bool flag(const char* name) const {
        const auto* const value = find(name);
        if (value != nullptr && !value->IsBool()) {
            refuse(fmt::format(R"("{}" must be true or false)", name));
        }
        return value != nullptr && value->GetBool();
    }

    std::vector<std::string> texts(const char* name) const {
        std::vector<std::string> found;
        if (const auto* const value = find(name)) {
            if (!value->IsArray()) {
                refuse(fmt::format(R"("{}" must be a list)", name));
            }
            for (const auto& item : value->GetArray()) {
                found.push_back(text_of(item, name));
            }
        }
        return found;
    }

    std::vector<Pair> pairs(const char* name) const {
        std::vector<Pair> found;
        if (const auto* const value = find(name)) {
            if (!value->IsObject()) {
                refuse(fmt::format(R"("{}" must be an object)", name));
            }
            for (const auto& member : value->GetObject()) {
                found.push_back({text_of(member.name, name), text_of(member.value, name)});
            }
        }
        return found;
    }

private:
    const rapidjson::Value* find(const char* name) const {
        const auto member = object_->FindMember(name);
        return member == object_->MemberEnd() || member->value.IsNull() ? nullptr : &member->value;
    }

    const rapidjson::Value* object_;
};

void parse(rapidjson::Document& document, const std::string& text) {
    const JsonShape shape = json_shape(text);
    if (shape.depth > deepest_nesting) {
        refuse(fmt::format("it nests deeper than the limit of {}", deepest_nesting));
    }
    if (shape.commas > most_values) {
        refuse("it holds more than the limit of 2 million moves and other values");
    }
    // RapidJSON 1.1.0 crashes on some extreme exponents, so numbers are read as text.
    document.Parse<rapidjson::kParseNumbersAsStringsFlag>(text.c_str());
    if (document.HasParseError()) {
        const std::string_view before = std::string_view(text).substr(0, document.GetErrorOffset());
        std::string cause = rapidjson::GetParseError_En(document.GetParseError());
        cause.pop_back();
        refuse(fmt::format("its JSON breaks off or is faulty in line {} ({})",
                           std::ranges::count(before, '\n') + 1, cause));
    }
    if (!document.IsObject()) {
        refuse("it is not a JSON object");
    }
}

std::vector<Pair> decoded_assets(std::vector<Pair> assets) {
    for (Pair& asset : assets) {
        auto bytes = from_base64(asset.value);
        if (!bytes) {
            refuse(fmt::format("the asset {} is not Base64", quote(asset.name)));
        }
        asset.value = std::move(*bytes);
    }
    return assets;
}

} // namespace

std::string write_game_file(const GameRecord& record) {
    JsonObject options;
    for (const auto& [id, value] : record.options.values) {
        options.add(id, value);
    }
    JsonObject assets;
    for (const auto& [name, bytes] : record.assets) {
        assets.add(name, to_base64(bytes));
    }
    return JsonObject()
        .add("format", "puzzlebox")
        .add("version", file_version)
        .add("game", record.game)
        .add("rules_version", record.rules_version)
        .add("start", record.position)
        .add("options", options)
        .add("category", record.category)
        .add("kind", record.kind)
        .add("moves", record.moves)
        .add("played", record.played)
        .add("elapsed_ms", record.elapsed.count())
        .add("hints", record.hints)
        .add("used_solve", record.used_solve)
        .add("counted", record.counted)
        .add("assets", assets)
        .lines();
}

GameRecord read_game_file(std::string_view bytes) {
    rapidjson::Document document;
    parse(document, decode_text(bytes));
    const Members members(document);
    if (lower_case(members.required_text("format")) != "puzzlebox") {
        refuse(R"("format" is not "puzzlebox")");
    }
    if (const int version = members.number("version", file_version); version > file_version) {
        throw Rejected(fmt::format("This game was saved by a newer Puzzlebox, in format {}. This "
                                   "one reads format {}.",
                                   version, file_version));
    }
    GameRecord record{.game = members.required_text("game"),
                      .rules_version = members.number("rules_version", 1),
                      .position = members.required_text("start"),
                      .assets = decoded_assets(members.pairs("assets")),
                      .category = members.text("category"),
                      .kind = members.text("kind"),
                      .moves = members.texts("moves")};
    for (const auto& [id, value] : members.pairs("options")) {
        record.options.values[id] = value;
    }
    record.played = members.number("played", record.moves.size(), record.moves.size());
    record.elapsed = Milliseconds(members.number("elapsed_ms", std::int64_t{0}, most_milliseconds));
    record.hints = members.number("hints", 0);
    record.used_solve = members.flag("used_solve");
    record.counted = members.flag("counted");
    return record;
}

} // namespace puzzlebox::core
