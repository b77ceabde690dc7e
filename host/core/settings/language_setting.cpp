#include "core/settings/language_setting.hpp"

#include "language/file_text.hpp"
#include "platform/platform.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/translation.hpp>

#include <glib.h>

namespace puzzlebox::core {

namespace {

constexpr std::string_view as_the_system = "system";

language::Languages languages_of_system() {
    // As in gettext, this is how a script asks for English whatever else is set.
    const std::string forced = platform::environment("LC_ALL").value_or("");
    language::Languages codes;
    for (const char* const* name = g_get_language_names();
         *name != nullptr && forced != "C" && forced != "POSIX"; ++name) {
        codes.emplace_back(*name);
    }
    return codes;
}

} // namespace

Option language_option() {
    return {.kind = OptionKind::choice,
            .id = "language",
            .label = translate("Language"),
            .help = translate(
                "It changes when Puzzlebox starts again. The translations are model-translated."),
            .default_value = std::string(as_the_system),
            .choices = {{std::string(as_the_system), translate("As the system")},
                        {"en", "English"},
                        {"de", "Deutsch"},
                        {"es", "Español"},
                        {"fr", "Français"},
                        {"ja", "日本語"}}};
}

std::string chosen_language(const Folders& folders) {
    try {
        const std::string value =
            lower_case(trim(language::text_of(read_file(folders.language_choice(), 100))));
        const std::vector<Pair> choices = language_option().choices;
        return std::ranges::count(choices, value, &Pair::name) > 0 ? value
                                                                   : std::string(as_the_system);
    } catch (const Rejected&) {
        return std::string(as_the_system);
    }
}

void choose_language(const Folders& folders, const std::string& value) {
    std::error_code ignored;
    std::filesystem::create_directories(folders.configuration, ignored);
    write_file(folders.language_choice(), value + "\n");
}

language::Languages wanted_languages(const Folders& folders) {
    const std::string choice = chosen_language(folders);
    language::Languages codes =
        choice == as_the_system ? languages_of_system() : language::Languages{choice};
    const auto ends_the_search = [](const std::string& code) {
        return code == "en" || code == "C" || code == "POSIX";
    };
    codes.erase(std::ranges::find_if(codes, ends_the_search), codes.end());
    std::erase_if(codes, [](const std::string& code) {
        return code.find_first_of("./\\") != std::string::npos;
    });
    return codes;
}

} // namespace puzzlebox::core
