#include "native/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "native/process_table.hpp"
#include "native/protocol.hpp"
#include "native/sandbox.hpp"
#include "system/descriptor.hpp"

namespace unstuck::native {
namespace {

struct Pipe {
    Descriptor reader;
    Descriptor writer;

    Pipe() {
        std::array<int, 2> ends{-1, -1};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
        reader = Descriptor(ends[0]);
        writer = Descriptor(ends[1]);
    }
};

// Any amount of stderr is allowed. A compiler says most at its start, a crash at its end.
class ErrorLog {
public:
    // False at the end of the stream, or when nothing is waiting.
    bool read_from(int descriptor) {
        std::array<char, kept_bytes> buffer;
        const ssize_t length = read(descriptor, buffer.data(), buffer.size());
        if (length <= 0) return false;
        text_.append(buffer.data(), length);
        if (text_.size() > 3 * kept_bytes) text_.erase(kept_bytes, text_.size() - 3 * kept_bytes);
        return true;
    }
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    static constexpr std::size_t kept_bytes = std::size_t{64} << 10;
    std::string text_;
};

void limit_resource(int resource, std::int64_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(static_cast<rlim_t>(most), limit.rlim_max);
    setrlimit(resource, &limit);
}

// Returns only when exec fails.
void become_program(const Invocation& invocation, int errors) {
    const ProcessLimits& limits = invocation.limits;
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    personality(ADDR_NO_RANDOMIZE);  // so that a stray read finds the same bytes every time
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    dup2(input_descriptor, STDIN_FILENO);
    dup2(output_descriptor, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (chdir(invocation.folder.c_str()) != 0) return;
    limit_resource(RLIMIT_CORE, 0);
    limit_resource(RLIMIT_STACK, limits.stack_bytes);
    limit_resource(RLIMIT_FSIZE, std::max(limits.file_bytes, limits.output_bytes + 1));
    limit_resource(RLIMIT_CPU, limits.cpu_ms / 1000 + 2);
    execve(invocation.words[0].c_str(), pointers_to(invocation.words).data(),
           pointers_to(invocation.environment).data());
}

bool output_is_flooded(const ProcessLimits& limits) {
    struct stat status{};
    return fstat(output_descriptor, &status) == 0 && status.st_size > limits.output_bytes;
}

class Watch {
public:
    Watch(const Invocation& invocation, int child_signals)
        : limits_(invocation.limits), child_signals_(child_signals) {
        Pipe start_report;
        child_ = fork();
        if (child_ == 0) {
            become_program(invocation, errors_.writer.get());
            const int error = errno;
            _exit(write(start_report.writer.get(), &error, sizeof error) < 0 ? 126 : 127);
        }
        if (child_ < 0) result_.start_error = errno;
        start_report.writer = Descriptor();
        errors_.writer = Descriptor();
        fcntl(errors_.reader.get(), F_SETFL, O_NONBLOCK);
        int error = 0;
        if (read(start_report.reader.get(), &error, sizeof error) > 0) result_.start_error = error;
    }

    Reply finish() {
        if (child_ < 0) return result_;
        const std::optional<Ending> stopped = wait_for_end();
        kill(-child_, SIGKILL);  // before reaping, while the number is still ours
        reap_program();
        reap_strays();
        while (log_.read_from(errors_.reader.get())) {
        }
        refill(errors_descriptor, log_.text());

        if (stopped) result_.ending = *stopped;
        if (output_is_flooded(limits_)) result_.ending = Ending::flooded;
        if (result_.peak_bytes > limits_.memory_bytes) result_.ending = Ending::out_of_memory;
        if (stopped == Ending::abandoned) result_.ending = Ending::abandoned;
        return result_;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int check_ms = 10;
    static constexpr int checks_per_scan = 10;

    // Nothing when the program ends by itself.
    std::optional<Ending> wait_for_end() {
        std::array<pollfd, 3> events{{{channel_descriptor, POLLIN, 0},
                                      {errors_.reader.get(), POLLIN, 0},
                                      {child_signals_, POLLIN, 0}}};
        const Clock::time_point started = Clock::now();
        for (std::int64_t checked_ms = 0; !has_ended();) {
            poll(events.data(), events.size(), check_ms);
            if (events[0].revents != 0) return Ending::abandoned;
            if (events[1].revents != 0 && !log_.read_from(events[1].fd)) events[1].fd = -1;
            for (signalfd_siginfo signal{}; read(child_signals_, &signal, sizeof signal) > 0;) {
            }
            const std::int64_t wall_ms = (Clock::now() - started) / std::chrono::milliseconds(1);
            if (wall_ms < checked_ms + check_ms) continue;
            checked_ms = wall_ms;
            measure();
            if (const auto ending = broken_limit(wall_ms)) return ending;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool has_ended() const {
        siginfo_t info{};
        return waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
    }

    void measure() {
        Process total = find_process(child_).value_or(Process{});
        if (++checks_ % checks_per_scan == 0) {
            for (const Process& process : descendants_of(getpid())) {
                if (process.id == child_) continue;
                total.cpu_ms += process.cpu_ms;
                total.resident_bytes += process.resident_bytes;
            }
        }
        record(total.cpu_ms, total.resident_bytes);
    }

    void record(std::int64_t cpu_ms, std::int64_t resident_bytes) {
        result_.cpu_ms = std::max(result_.cpu_ms, cpu_ms);
        result_.peak_bytes = std::max(result_.peak_bytes, resident_bytes);
    }

    [[nodiscard]] std::optional<Ending> broken_limit(std::int64_t wall_ms) const {
        if (result_.peak_bytes > limits_.memory_bytes) return Ending::out_of_memory;
        if (output_is_flooded(limits_)) return Ending::flooded;
        if (result_.cpu_ms > limits_.cpu_ms) return Ending::out_of_time;
        // A program that is kept waiting by a busy machine still gets some CPU; a sleeper none.
        const bool idle = result_.cpu_ms < wall_ms / 25;
        if (wall_ms > (idle ? 1 : 25) * (limits_.cpu_ms + 2000)) return Ending::asleep;
        return std::nullopt;
    }

    void reap_program() {
        int status = 0;
        rusage usage{};
        wait4(child_, &status, 0, &usage);
        const auto in_ms = [](timeval time) { return time.tv_sec * 1000 + time.tv_usec / 1000; };
        record(in_ms(usage.ru_utime) + in_ms(usage.ru_stime), usage.ru_maxrss * 1024);
        result_.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
        result_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }

    // Processes that left the program's group have been handed to us as their subreaper.
    static void reap_strays() {
        for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
            if (reaped > 0) continue;
            for (const Process& process : descendants_of(getpid())) kill(process.id, SIGKILL);
            poll(nullptr, 0, 1);
        }
    }

    ProcessLimits limits_;
    int child_signals_;
    Pipe errors_;
    ErrorLog log_;
    pid_t child_ = -1;
    std::int64_t checks_ = 0;
    Reply result_;
};

void seal_off_descriptors() {
    constexpr int most_inherited = 1024;
    for (int number = channel_descriptor; number < most_inherited; ++number) {
        fcntl(number, F_SETFD, FD_CLOEXEC);
    }
}

}  // namespace

int supervise() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);  // keeps the program out of our memory and descriptors
    seal_off_descriptors();
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);  // only the channel ends us, after cleaning up
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    const Descriptor child_signals(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC));

    std::string packet(most_packet_bytes, '\0');
    for (Reply reply;;) {  // the first reply says that we are ready
        if (send(channel_descriptor, &reply, sizeof reply, MSG_NOSIGNAL) < 0) return 1;
        ssize_t length = 1;
        while (length == 1) length = recv(channel_descriptor, packet.data(), packet.size(), 0);
        if (length <= 0) return 0;
        reply = Watch(unpacked(std::string_view(packet).substr(0, length)), child_signals.get())
                    .finish();
        if (getpid() == 1) clear_sandbox_folders();  // only a sandbox makes us the first process
    }
}

}  // namespace unstuck::native
