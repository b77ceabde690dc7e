#include "terminal/commands.hpp"

#include "platform/platform.hpp"
#include "protocol/descriptor_rules.hpp"

#include <puzzlebox/utility/encoding.hpp>
#include <puzzlebox/utility/files.hpp>

#include <fmt/format.h>

namespace puzzlebox::terminal {

// The build compiles the files of sdk/template into these.
std::string_view template_build_file();
std::string_view template_readme();
std::string_view template_game();
std::string_view template_plugin();
std::string_view template_test();

ExitStatus new_plugin_command(Host& /*host*/, Arguments arguments) {
    const Task task{.label = "Writes a working plugin project into a new folder of that name.",
                    .operand_name = "VENDOR.NAME",
                    .fewest_operands = 1,
                    .most_operands = 1};
    const auto request = parse_arguments("puzzle new-plugin", task, arguments);
    if (!request) {
        return ExitStatus::success;
    }
    const std::string& id = request->operands.front();
    const auto parts = split(id, ".");
    if (parts.size() != 2 || !std::ranges::all_of(parts, protocol::is_identifier)) {
        throw Rejected(fmt::format(
            R"({} is no plugin id. Write VENDOR.NAME in a-z, 0-9 and "-", such as acme.lights.)",
            quote(id)));
    }
    std::error_code error;
    if (!std::filesystem::create_directory(id, error)) {
        throw Rejected(fmt::format("Cannot make the folder {}: {}.", id,
                                   error ? error.message() : "it exists already"));
    }
    const std::string prefix = platform::quoted_for_shell(to_utf8(platform::installation_folder()));
    for (const auto& [name, contents] :
         {std::pair("CMakeLists.txt", template_build_file()),
          std::pair("README.md", template_readme()), std::pair("game.hpp", template_game()),
          std::pair("plugin.cpp", template_plugin()),
          std::pair("game_test.cpp", template_test())}) {
        const std::string named =
            replace_all(replace_all(contents, "@ID@", id), "@VENDOR@", parts.front());
        write_file(std::filesystem::path(id) / name, replace_all(named, "@PREFIX@", prefix));
    }
    fmt::print("Wrote {0}/. To build and play it:\n\n"
               "  cd {0}\n"
               "  cmake -S . -B build -DCMAKE_PREFIX_PATH={1}\n"
               "  cmake --build build && cmake --install build\n"
               "  puzzlebox {0}\n",
               id, prefix);
    return ExitStatus::success;
}

} // namespace puzzlebox::terminal
