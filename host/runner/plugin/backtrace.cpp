#include "runner/plugin/backtrace.hpp"

#include "platform/stack_frames.hpp"

#include <puzzlebox/utility/text.hpp>

#include <boost/core/demangle.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace puzzlebox::runner {

namespace {

/// Without parameters and template arguments, which would fill the screen.
std::string short_name(const char* mangled) {
    std::string name;
    int depth = 0;
    for (const char letter :
         replace_all(boost::core::demangle(mangled), "(anonymous namespace)::", "")) {
        depth += letter == '<' || letter == '(' ? 1 : 0;
        if (depth == 0) {
            name += letter;
        }
        depth -= depth > 0 && (letter == '>' || letter == ')') ? 1 : 0;
    }
    return replace_all(name, " const", "");
}

/// Writes without allocating, unless it demangles.
struct BacktraceWriter {
    std::span<char> room;
    std::string_view library_name;
    bool demangles = false;
    std::size_t used = 0;
    std::size_t used_to_library = 0;
    int frames = 0;

    bool add(const platform::StackFrame& frame) {
        constexpr int most_frames = 32;
        const std::string_view path = frame.module != nullptr ? frame.module : "?";
        const std::string_view module = path.substr(path.find_last_of("/\\") + 1);
        const char* const linked_as = frame.function != nullptr ? frame.function : "?";
        const bool is_mangled = demangles && std::string_view(linked_as).starts_with("_Z");
        const std::string plain = is_mangled ? short_name(linked_as) : "";
        append("#{:<2} {:.120}", frames, is_mangled ? plain.c_str() : linked_as);
        if (frame.source != nullptr) {
            append(" at {}:{}\n", frame.source, frame.line);
        } else {
            append(" in {}+{:#x}\n", module, frame.offset);
        }
        used_to_library = module == library_name ? used : used_to_library;
        return ++frames < most_frames;
    }

    template <typename... Values>
    void append(fmt::format_string<Values...> form, Values&&... values) {
        const auto written = fmt::format_to_n(room.data() + used, room.size() - 1 - used, form,
                                              std::forward<Values>(values)...);
        used = static_cast<std::size_t>(written.out - room.data());
    }

    void write() {
        platform::walk_crashed_stack(
            [](const platform::StackFrame& frame, void* self) {
                return static_cast<BacktraceWriter*>(self)->add(frame);
            },
            this);
        room[used_to_library > 0 ? used_to_library : used] = '\0';
    }
};

} // namespace

void write_backtrace(std::span<char> room, std::string_view library_name) {
    // After damage to the heap, allocating may hang. The names as linked then have to do.
    BacktraceWriter{room, library_name}.write();
    std::string readable(room.size(), '\0');
    BacktraceWriter{readable, library_name, true}.write();
    std::ranges::copy(readable, room.begin());
}

} // namespace puzzlebox::runner
