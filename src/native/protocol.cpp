#include "native/protocol.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "system/files.hpp"

namespace unstuck::native {
namespace {

struct PacketHead {
    ProcessLimits limits;
    std::size_t words = 0;
};

}  // namespace

std::string packed(const Invocation& invocation) {
    const PacketHead head{invocation.limits, invocation.words.size()};
    std::string packet(reinterpret_cast<const char*>(&head), sizeof head);
    packet += invocation.folder + '\0';
    for (const std::string& word : invocation.words) packet += word + '\0';
    for (const std::string& variable : invocation.environment) packet += variable + '\0';
    return packet;
}

Invocation unpacked(std::string_view packet) {
    PacketHead head;
    std::memcpy(&head, packet.data(), sizeof head);
    packet.remove_prefix(sizeof head);
    Invocation invocation{{}, {}, head.limits, std::string(packet.substr(0, packet.find('\0')))};
    packet.remove_prefix(invocation.folder.size() + 1);
    for (std::size_t end = 0; (end = packet.find('\0')) != std::string_view::npos;) {
        auto& list =
            invocation.words.size() < head.words ? invocation.words : invocation.environment;
        list.emplace_back(packet.substr(0, end));
        packet.remove_prefix(end + 1);
    }
    return invocation;
}

void refill(int descriptor, std::string_view bytes) {
    if (ftruncate(descriptor, 0) != 0) throw std::system_error(errno, std::generic_category());
    lseek(descriptor, 0, SEEK_SET);
    write_all(descriptor, bytes, "memory file");
    lseek(descriptor, 0, SEEK_SET);
}

std::string contents_of(int descriptor, std::int64_t most_bytes) {
    struct stat status{};
    fstat(descriptor, &status);
    std::string bytes(std::min<std::int64_t>(status.st_size, most_bytes), '\0');
    bytes.resize(std::max<ssize_t>(0, pread(descriptor, bytes.data(), bytes.size(), 0)));
    return bytes;
}

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace unstuck::native
