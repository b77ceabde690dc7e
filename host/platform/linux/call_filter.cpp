#include "platform/linux/call_filter.hpp"

#include <puzzlebox/utility/text.hpp>

#include <fcntl.h>
#include <netinet/in.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <memory>
#include <vector>

namespace puzzlebox::platform {

namespace {

/// The kernel takes these arguments as 32 bits, whatever the rest of the register holds.
scmp_arg_cmp argument(unsigned place, std::uint64_t value, std::uint32_t mask = ~0U) {
    return {place, SCMP_CMP_MASKED_EQ, mask, value};
}

class Filter {
public:
    explicit Filter(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {}

    /// A name that this processor or this libseccomp does not know is passed over.
    void add(std::uint32_t action, std::string_view names,
             const std::vector<scmp_arg_cmp>& conditions = {}) {
        for (const std::string_view name : words(names, " ")) {
            const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
            if (number >= 0) {
                check(seccomp_rule_add_array(context_.get(), action, number,
                                             static_cast<unsigned>(conditions.size()),
                                             conditions.data()));
            }
        }
    }

    void allow(std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {}) {
        add(SCMP_ACT_ALLOW, names, conditions);
    }

    void allow_with(std::string_view names, unsigned place,
                    std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) {
            allow(names, {argument(place, static_cast<std::uint64_t>(value))});
        }
    }

    void load() const { check(seccomp_load(context_.get())); }
    Descriptor listener() const { return Descriptor(seccomp_notify_fd(context_.get())); }

private:
    static void check(int result) {
        if (result < 0) {
            throw std::system_error(-result, std::generic_category(), "Cannot apply seccomp");
        }
    }

    std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

void allow_computing(Filter& filter) {
    filter.allow("brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier "
                 "futex futex_time64 futex_waitv set_robust_list set_tid_address rseq "
                 "sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu "
                 "sched_get_priority_min sched_get_priority_max getpriority "
                 "clock_gettime clock_gettime64 clock_getres gettimeofday time times "
                 "nanosleep clock_nanosleep clock_nanosleep_time64 pause alarm setitimer getitimer "
                 "getpid gettid getppid getpgrp getuid geteuid getgid getegid getresuid getresgid "
                 "getrandom getrusage getrlimit ugetrlimit sysinfo uname "
                 "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigpending rt_sigsuspend "
                 "rt_sigtimedwait sigaltstack restart_syscall exit exit_group");
    filter.allow("clone", {argument(0, CLONE_THREAD, CLONE_THREAD)});
    filter.allow_with("kill tgkill rt_sigqueueinfo rt_tgsigqueueinfo", 0, {getpid()});
    filter.allow_with("prlimit64", 0, {0});
    filter.allow_with("prctl", 0, {PR_SET_NAME, PR_GET_NAME, PR_SET_VMA, PR_CAPBSET_READ});
    // A filter cannot see the flags of these. This answer makes libraries use the older calls.
    filter.add(SCMP_ACT_ERRNO(ENOSYS), "clone3 openat2");
}

/// Landlock decides about the paths. Left out is what it does not govern in every version: modes,
/// owners, times, attributes, and truncation by name.
void allow_files(Filter& filter) {
    filter.allow(
        "read readv pread64 preadv write writev pwrite64 pwritev lseek _llseek close "
        "dup dup2 dup3 pipe pipe2 eventfd2 memfd_create sendfile copy_file_range "
        "poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait "
        "stat lstat fstat stat64 lstat64 fstat64 newfstatat fstatat64 statx statfs fstatfs "
        "access faccessat faccessat2 readlink readlinkat getcwd getdents64 umask "
        "fsync fdatasync ftruncate ftruncate64 fadvise64 flock "
        "creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2");
    for (const auto& [name, place] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        filter.allow(name, {argument(place, O_RDONLY, O_ACCMODE | O_TRUNC)});
        filter.allow(name, {argument(place, O_WRONLY, O_ACCMODE)});
        filter.allow(name, {argument(place, O_RDWR, O_ACCMODE)});
    }
    // Not F_SETOWN, which has signals sent to others, nor TIOCSTI, which types into the terminal.
    filter.allow_with(
        "fcntl fcntl64", 1,
        {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_GETLK, F_SETLK, F_SETLKW});
    filter.allow("fcntl fcntl64", {argument(1, F_SETFL), argument(2, 0, O_ASYNC)});
    filter.allow_with("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX});
    // TCGETS2, with which newer C libraries ask for a terminal. Its header clashes with theirs.
    filter.allow_with("ioctl", 1, {0x802C542A});
}

/// No socket that could be connected to a local service: those lead to the display and the bus.
void allow_network(Filter& filter) {
    constexpr std::uint32_t type_bits = 0xF;
    for (const std::uint64_t family : {AF_INET, AF_INET6}) {
        for (const std::uint64_t type : {SOCK_STREAM, SOCK_DGRAM}) {
            for (const std::uint64_t protocol : {IPPROTO_IP, IPPROTO_TCP, IPPROTO_UDP}) {
                filter.allow("socket", {argument(0, family), argument(1, type, type_bits),
                                        argument(2, protocol)});
            }
        }
    }
    filter.allow("socketpair", {argument(0, AF_UNIX), argument(1, SOCK_STREAM, type_bits)});
    filter.allow("connect bind listen accept accept4 shutdown getsockname getpeername getsockopt "
                 "setsockopt send sendto sendmsg sendmmsg recv recvfrom recvmsg recvmmsg");
}

} // namespace

void restrict_calls(bool network) {
    Filter filter(SCMP_ACT_ERRNO(EPERM));
    allow_computing(filter);
    allow_files(filter);
    if (network) {
        allow_network(filter);
    }
    filter.load();
}

Descriptor refer_file_calls() {
    Filter filter(SCMP_ACT_ALLOW);
    filter.add(SCMP_ACT_NOTIFY, "open openat rename renameat unlink unlinkat");
    filter.load();
    return filter.listener();
}

} // namespace puzzlebox::platform
