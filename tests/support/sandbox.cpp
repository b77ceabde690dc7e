#include "support/sandbox.hpp"

#include "platform/platform.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::testing {

namespace fs = std::filesystem;

namespace {

std::string built_file(const std::string& name) {
    return to_utf8(fs::absolute(fs::path(PUZZLEBOX_BUILD_FOLDER) / name).make_preferred());
}

} // namespace

std::string plugin_file(const std::string& name) {
    return name + std::string(platform::plugin_ending());
}

std::string program_path(const std::string& name) {
    return built_file("bin/" + name + (on_windows ? ".exe" : ""));
}

std::string bundled_plugin(const std::string& name) {
    return built_file("lib/puzzlebox/plugins/" + plugin_file(name));
}

std::string test_plugin(const std::string& name) {
    return built_file("tests/plugins/" + plugin_file(name));
}

std::string test_data(const std::string& name) {
    return read_file(fs::path(PUZZLEBOX_TEST_DATA) / name, largest_file);
}

Sandbox::Sandbox() {
    const std::string home = to_utf8(home_.path());
    environment = {{"HOME", home}, {"PUZZLEBOX_HOME", home}, {"LANG", "C.UTF-8"}};
    if (const std::string optional = bundled_plugin("tatham");
        fs::exists(path_from_utf8(optional))) {
        file("disabled-plugins.txt", optional + "\n");
    }
    if (const auto descriptions = platform::environment("PUZZLEBOX_TEST_DESCRIPTIONS")) {
        file("cache/plugin-descriptions", read_file(path_from_utf8(*descriptions), largest_file));
    }
}

fs::path Sandbox::operator/(const std::string& name) const {
    return (home_ / path_from_utf8(name)).make_preferred();
}

std::string Sandbox::path(const std::string& name) const {
    return to_utf8(*this / name);
}

std::string Sandbox::file(const std::string& name, std::string_view contents) const {
    fs::create_directories((*this / name).parent_path());
    write_file(*this / name, contents);
    return path(name);
}

void Sandbox::install(const fs::path& plugin) const {
    fs::create_directories(home_ / "plugins");
    fs::copy_file(plugin, home_ / "plugins" / plugin.filename());
    if (const fs::path resources = fs::path(plugin).replace_extension(".resources");
        fs::exists(resources)) {
        fs::copy(resources, home_ / "plugins" / resources.filename());
    }
}

Finished Sandbox::puzzle(std::vector<std::string> arguments, const std::string& input) const {
    arguments.insert(arguments.begin(), program_path("puzzle"));
    return Process(arguments, environment, input).wait();
}

} // namespace puzzlebox::testing
