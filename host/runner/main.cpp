// The program `puzzlebox-runner`: the only one that loads a plugin or decodes a picture.

#include "platform/platform.hpp"
#include "runner/server.hpp"

#include <puzzlebox/utility/files.hpp>

#include <cstdio>

#include <unistd.h>

namespace puzzlebox::runner {

namespace {

/// The arguments are the library, the configuration and cache folders, and the memory limit.
ExitStatus run_for_host(const std::vector<std::string>& arguments) {
    const auto memory_limit =
        arguments.size() == 4 ? parse_integer<std::size_t>(arguments[3]) : std::nullopt;
    if (!memory_limit) {
        std::fputs("Puzzlebox starts this program to run a game's plugin. To play, run puzzlebox "
                   "or puzzle.\n",
                   stderr);
        return ExitStatus::bad_input;
    }
    // All that the plugin prints goes to the log, even just before a crash.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);

    protocol::SharedMemory memory(protocol::descriptor::shared_memory);
    record_deaths_in(memory.black_box());
    Service service(path_from_utf8(arguments[0]),
                    {path_from_utf8(arguments[1]), path_from_utf8(arguments[2])}, memory);
    Server(service, *memory_limit, memory.black_box()).run();
}

} // namespace

} // namespace puzzlebox::runner

int main(int argc, char** argv) {
    try {
        using namespace puzzlebox;
        return static_cast<int>(runner::run_for_host(platform::start_program(argc, argv)));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
