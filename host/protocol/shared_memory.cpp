#include "protocol/shared_memory.hpp"

#include "platform/platform.hpp"

#include <boost/interprocess/mapped_region.hpp>
#include <uv.h>

#include <unistd.h>

namespace puzzlebox::protocol {

namespace interprocess = boost::interprocess;

namespace {

constexpr std::size_t black_box_room = 8192;
static_assert(sizeof(BlackBox) <= black_box_room);

} // namespace

struct SharedMemory::Mappings {
    Mappings(int file, bool of_host) : descriptor(file), is_hosts(of_host) {}
    ~Mappings() { close(descriptor); }
    Mappings(const Mappings&) = delete;
    Mappings& operator=(const Mappings&) = delete;

    /// For mapped_region.
    interprocess::mapping_handle_t get_mapping_handle() const {
        return interprocess::ipcdetail::mapping_handle_from_file_handle(
            uv_get_osfhandle(descriptor));
    }

    interprocess::mapped_region map(std::size_t bytes) const {
        if (is_hosts) {
            platform::grow_shared_file(descriptor, bytes);
        }
        return {*this, interprocess::read_write, 0, bytes};
    }

    int descriptor;
    bool is_hosts;
    /// Mapped apart, because a signal handler relies on its address.
    interprocess::mapped_region black_box;
    interprocess::mapped_region whole;
};

SharedMemory::SharedMemory()
    : mappings_(std::make_unique<Mappings>(platform::make_shared_file(), true)) {
    mappings_->black_box = mappings_->map(black_box_room);
}

SharedMemory::SharedMemory(int descriptor)
    : mappings_(std::make_unique<Mappings>(descriptor, false)) {
    mappings_->black_box = mappings_->map(black_box_room);
}

SharedMemory::~SharedMemory() = default;

int SharedMemory::descriptor() const {
    return mappings_->descriptor;
}

BlackBox& SharedMemory::black_box() const {
    return *static_cast<BlackBox*>(mappings_->black_box.get_address());
}

std::span<char> SharedMemory::pixels(std::size_t bytes) {
    if (bytes == 0) {
        return {};
    }
    if (mappings_->whole.get_size() < black_box_room + bytes) {
        mappings_->whole = mappings_->map(black_box_room + bytes);
    }
    return {static_cast<char*>(mappings_->whole.get_address()) + black_box_room, bytes};
}

} // namespace puzzlebox::protocol
