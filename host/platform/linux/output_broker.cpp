#include "platform/linux/output_broker.hpp"

#include "platform/linux/call_filter.hpp"
#include "platform/linux/output_rules.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <array>
#include <climits>
#include <cstring>

namespace puzzlebox::platform {

namespace {

/// A message that carries one descriptor from one process to another.
class Parcel {
public:
    void send(const Descriptor& socket, const Descriptor& content) {
        cmsghdr* const header = CMSG_FIRSTHDR(&message_);
        header->cmsg_len = CMSG_LEN(sizeof(int));
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        const int number = content.get();
        std::memcpy(CMSG_DATA(header), &number, sizeof number);
        succeeded(sendmsg(socket.get(), &message_, 0), "Cannot reach the writer of output");
    }

    Descriptor receive(const Descriptor& socket) {
        int number = -1;
        if (recvmsg(socket.get(), &message_, 0) > 0) {
            std::memcpy(&number, CMSG_DATA(CMSG_FIRSTHDR(&message_)), sizeof number);
        }
        return Descriptor(number);
    }

private:
    char byte_ = 0;
    iovec body_{&byte_, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control_{};
    msghdr message_{.msg_iov = &body_,
                    .msg_iovlen = 1,
                    .msg_control = control_.data(),
                    .msg_controllen = control_.size()};
};

class Broker {
public:
    Broker(const Rights& rights, Descriptor listener, const Descriptor& memory)
        : outputs_(rights), listener_(std::move(listener)), memory_(&memory) {}

    void serve() {
        pollfd waiting{.fd = listener_.get(), .events = POLLIN};
        while (listener_.is_open() && poll(&waiting, 1, -1) > 0 && waiting.revents == POLLIN) {
            seccomp_notif call{};
            if (ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
                continue;
            }
            seccomp_notif_resp answer{.id = call.id};
            if (const std::optional<int> result = carry_out(call); !result) {
                // Landlock then judges it, so changing the path meanwhile gains nothing.
                answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
            } else if (*result < 0) {
                answer.error = -errno;
            } else {
                answer.val = *result;
            }
            ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
        }
    }

private:
    std::optional<int> carry_out(const seccomp_notif& call) {
        const auto& arguments = call.data.args;
        const auto path = [&](int place) { return path_at(AT_FDCWD, arguments[place]); };
        const auto path_in_folder = [&](int place) {
            return path_at(static_cast<int>(arguments[place]), arguments[place + 1]);
        };
        switch (call.data.nr) {
        case SCMP_SYS(open):
            return hand_over(call, outputs_.open(path(0), static_cast<int>(arguments[1])));
        case SCMP_SYS(openat):
            return hand_over(call,
                             outputs_.open(path_in_folder(0), static_cast<int>(arguments[2])));
        case SCMP_SYS(rename):
            return outputs_.rename(path(0), path(1));
        case SCMP_SYS(renameat):
            return outputs_.rename(path_in_folder(0), path_in_folder(2));
        case SCMP_SYS(unlink):
            return outputs_.remove(path(0));
        case SCMP_SYS(unlinkat):
            return outputs_.remove(path_in_folder(0));
        default:
            return std::nullopt;
        }
    }

    /// Empty if it cannot be read, or is relative to a folder that only the runner has open.
    std::filesystem::path path_at(int folder, std::uint64_t address) const {
        std::array<char, PATH_MAX + 1> text{};
        const bool is_read =
            pread(memory_->get(), text.data(), PATH_MAX, static_cast<off_t>(address)) > 0;
        return is_read && (folder == AT_FDCWD || text.front() == '/') ? text.data() : "";
    }

    std::optional<int> hand_over(const seccomp_notif& call,
                                 const std::optional<Descriptor>& file) const {
        if (!file || !file->is_open()) {
            return file ? std::optional(-1) : std::nullopt;
        }
        seccomp_notif_addfd gift{.id = call.id, .srcfd = static_cast<unsigned>(file->get())};
        return ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    }

    Outputs outputs_;
    Descriptor listener_;
    const Descriptor* memory_;
};

} // namespace

void start_output_broker(const Rights& rights) {
    constexpr const char* purpose = "Cannot start the writer of output";
    // Opened here, since a child may not open its parent's.
    const Descriptor memory(succeeded(open("/proc/self/mem", O_RDONLY), purpose));
    std::array<int, 2> ends{};
    succeeded(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), purpose);
    const Descriptor runners_end(ends[0]);
    const Descriptor brokers_end(ends[1]);
    if (succeeded(fork(), purpose) > 0) {
        Parcel().send(runners_end, refer_file_calls());
        return;
    }
    // The host, and whoever reads the command's output, wait for these to close.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, runners_end.get()}) {
        close(descriptor);
    }
    std::ranges::for_each(rights.descriptors, close);
    Broker(rights, Parcel().receive(brokers_end), memory).serve();
    std::_Exit(EXIT_SUCCESS);
}

} // namespace puzzlebox::platform
