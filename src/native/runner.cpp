#include "native/runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/protocol.hpp"
#include "native/supervisor.hpp"
#include "native/tools.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace unstuck::native {
namespace {

[[noreturn]] void fail_to_start(std::string_view name, int error) {
    throw Failure(say("{0}: cannot run: {1}", "{0}: 실행할 수 없습니다: {1}", printable(name),
                      system_reason(error)));
}

// Renumbers a new descriptor so that handing over the others cannot overwrite it.
Descriptor above_protocol(int number) {
    const Descriptor low(number);
    Descriptor high(low ? fcntl(number, F_DUPFD_CLOEXEC, errors_descriptor + 1) : -1);
    if (!high) fail_to_start("unstuck", errno);
    return high;
}

Descriptor memory_file() { return above_protocol(memfd_create("unstuck", MFD_CLOEXEC)); }

}  // namespace

Runner::Runner(const WorkDir& work_dir)
    : input_(memory_file()), output_(memory_file()), errors_(memory_file()) {
    std::array<int, 2> ends{-1, -1};
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
    channel_ = above_protocol(ends[0]);
    spawn(work_dir, above_protocol(ends[1]).get());
    if (Reply ready; receive(ready)) return;
    stop();
    const std::string reason = printable(trimmed(contents_of(errors_.get())), 300);
    if (!work_dir.sandboxed) {
        throw Failure(say("cannot start the supervisor process: {0}",
                          "감독 프로세스를 시작할 수 없습니다: {0}", reason));
    }
    throw Failure(say(
        "cannot set up the sandbox, so nothing was run: {0}\n"
        "Most often the system forbids the user namespaces that it needs. On Ubuntu 24.04 and "
        "later "
        "AppArmor does; to allow them until the next boot, run:\n    {1}\n"
        "In Docker, start the container with --privileged. Or add --no-sandbox to run the programs "
        "with your own rights.",
        "샌드박스를 만들 수 없어 아무것도 실행하지 않았습니다: {0}\n"
        "대개는 시스템이 사용자 네임스페이스를 막고 있기 때문입니다. Ubuntu 24.04부터는 AppArmor가 "
        "막습니다. 다음 부팅 때까지 허용하려면 다음을 실행하세요:\n    {1}\n"
        "Docker에서는 컨테이너를 --privileged로 시작하세요. 또는 --no-sandbox를 붙여 내 권한으로 "
        "실행하세요.",
        reason, "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"));
}

Runner::~Runner() { stop(); }

void Runner::spawn(const WorkDir& work_dir, int far_end) {
    const std::string self = "/proc/self/exe";  // still there when a build has replaced the file
    std::vector<std::string> words{self};
    if (work_dir.sandboxed) words = sandbox_words(work_dir, std::filesystem::read_symlink(self));
    words.emplace_back(supervisor_argument);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const auto& [from, to] : {std::pair{input_.get(), STDIN_FILENO},
                                   {errors_.get(), STDOUT_FILENO},
                                   {errors_.get(), STDERR_FILENO},
                                   {far_end, channel_descriptor},
                                   {input_.get(), input_descriptor},
                                   {output_.get(), output_descriptor},
                                   {errors_.get(), errors_descriptor}}) {
        posix_spawn_file_actions_adddup2(&actions, from, to);
    }
    posix_spawn_file_actions_addchdir_np(&actions, work_dir.folder.c_str());

    // Out of the terminal's reach, and with no signal ignored, since that would survive exec.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    const std::vector<std::string> environment =
        work_dir.sandboxed ? clean_environment(work_dir.folder) : inherited_environment();
    const int error = posix_spawn(&supervisor_, words[0].c_str(), &actions, &attributes,
                                  pointers_to(words).data(), pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) fail_to_start(words[0], error);
}

bool Runner::receive(Reply& reply) {
    return TEMP_FAILURE_RETRY(recv(channel_.get(), &reply, sizeof reply, 0)) == sizeof reply;
}

void Runner::stop() {
    channel_ = Descriptor();
    TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
}

Run Runner::run(const Invocation& invocation, std::string_view input,
                const std::function<bool()>& unwanted) {
    if (interrupted()) throw judge::Interrupted{};
    refill(input_.get(), input);
    refill(output_.get(), {});
    const std::string packet = packed(invocation);
    if (packet.size() > most_packet_bytes) fail_to_start(invocation.words[0], E2BIG);
    send(channel_.get(), packet.data(), packet.size(), MSG_NOSIGNAL);

    constexpr int patience_ms = 20;
    for (pollfd reply{channel_.get(), POLLIN, 0}; poll(&reply, 1, patience_ms) <= 0;) {
        if (interrupted() || (unwanted && unwanted())) {
            send(channel_.get(), "!", 1, MSG_NOSIGNAL);
            break;
        }
    }
    Reply reply;
    const bool answered = receive(reply);
    if (interrupted()) throw judge::Interrupted{};
    if (!answered) {
        throw Failure(say("the process that supervises the program was killed",
                          "프로그램을 감독하던 프로세스가 강제로 종료되었습니다"));
    }
    if (reply.start_error != 0) fail_to_start(invocation.words[0], reply.start_error);
    return {reply, contents_of(output_.get(), invocation.limits.output_bytes),
            contents_of(errors_.get())};
}

void check_sandbox() {
    const TemporaryFolder folder;
    const Runner trial({folder.path(), true});
}

}  // namespace unstuck::native
