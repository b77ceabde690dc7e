#include "core/rights/manifest.hpp"

#include "core/plugins/plugin_files.hpp"
#include "core/system/json_reader.hpp"
#include "core/system/plain_text.hpp"
#include "language/file_text.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/json_text.hpp>
#include <puzzlebox/utility/translation.hpp>

namespace puzzlebox::core {

namespace {

/// All of it is shown to whoever has to agree, so nothing may be long enough to hide the rest.
constexpr std::size_t longest_statement = 100;
constexpr std::size_t most_manifest_names = 32;

std::string statement_in(const JsonReader& members, const char* name) {
    std::string text(trim(members.text(name)));
    if (excerpt(text, longest_statement) != text || as_plain_text(text) != text) {
        members.refuse(translate(R"("{}" must be one line of at most {} characters)", name,
                                 longest_statement));
    }
    return text;
}

std::vector<std::string> names_in(const JsonReader& members, const char* list) {
    std::vector<std::string> names = members.texts(list);
    if (names.size() > most_manifest_names) {
        members.refuse(
            translate(R"("{}" holds more than the limit of {})", list, most_manifest_names));
    }
    for (const std::string& name : names) {
        if (name.empty() || name.size() > longest_statement || !has_only_name_letters(name)) {
            members.refuse(translate(R"({} in "{}" is no name)", quote(name), list));
        }
    }
    return names;
}

} // namespace

std::vector<std::string> Manifest::needs() const {
    return needs_network ? std::vector<std::string>{"network"} : std::vector<std::string>{};
}

bool has_only_name_letters(std::string_view text) {
    return lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") ==
           std::string::npos;
}

Manifest read_manifest(std::string_view bytes, std::string_view file_name) {
    if (bytes.size() > largest_manifest) {
        throw Rejected(translate("Its manifest {} is larger than the limit of 64 KiB.", file_name));
    }
    const JsonReader members(language::text_of(bytes),
                             translate("Its manifest {} is not valid", file_name));
    members.require_distinct_names();
    members.require("needs");
    Manifest manifest{.name = statement_in(members, "name"),
                      .author = statement_in(members, "author"),
                      .version = statement_in(members, "version"),
                      .environment = names_in(members, "environment"),
                      .rewrites = names_in(members, "rewrites")};
    for (const std::string& need : members.texts("needs")) {
        if (lower_case(trim(need)) != "network") {
            members.refuse(
                translate(R"(it needs {}, and this Puzzlebox knows only "network")", quote(need)));
        }
        manifest.needs_network = true;
    }
    return manifest;
}

std::string write_manifest(const Manifest& manifest) {
    return JsonObject()
        .add("name", manifest.name)
        .add("author", manifest.author)
        .add("version", manifest.version)
        .add("needs", manifest.needs())
        .add("environment", manifest.environment)
        .add("rewrites", manifest.rewrites)
        .lines();
}

std::optional<Manifest> manifest_of(const std::filesystem::path& library) {
    const std::filesystem::path file = manifest_file_of(library);
    if (is_absent(file)) {
        return std::nullopt;
    }
    const std::string name = to_utf8(file.filename());
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        throw Rejected(translate("Its manifest {} is no file that can be read.", name));
    }
    return read_manifest(read_file(file, largest_manifest), name);
}

} // namespace puzzlebox::core
