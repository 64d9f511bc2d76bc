#include "system/interrupt.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace unstuck {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<const ExitOnStop::LastWords*> armed_words = nullptr;

void on_stop_signal(int signal) {
    if (signal != SIGALRM) interrupt_flag = true;
    const ExitOnStop::LastWords* words = armed_words;
    if (words == nullptr) return;
    // Only calls that are safe in a signal handler. A failed write can no longer be reported.
    [[maybe_unused]] ssize_t written =
        write(STDOUT_FILENO, words->output.data(), words->output.size());
    written = write(STDERR_FILENO, words->note.data(), words->note.size());
    _exit(words->exit_status);
}

void catch_signal(int signal) {
    struct sigaction action{};
    action.sa_handler = on_stop_signal;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

// Zero cancels it.
void set_alarm(std::chrono::microseconds delay) {
    const itimerval timer{{}, {delay.count() / 1'000'000, delay.count() % 1'000'000}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

}  // namespace

const std::atomic<bool>& catch_interrupts() {
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    struct sigaction hangup{};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) catch_signal(SIGHUP);  // nohup stays in force
    return interrupt_flag;
}

bool interrupted() { return interrupt_flag; }

void release_interrupts() {
    // After one interrupt its twin may still be on the way: `timeout` signals a process twice.
    if (interrupt_flag) return;
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

ExitOnStop::ExitOnStop(LastWords words,
                       std::optional<std::chrono::steady_clock::time_point> deadline)
    : words_(std::move(words)), has_timer_(deadline.has_value()) {
    using std::chrono::microseconds;
    armed_words = &words_;
    catch_interrupts();
    if (!deadline) return;
    // However short the limit, a small input is read, so that the search can give a plan.
    constexpr microseconds least_delay(50'000);
    const auto left = *deadline - std::chrono::steady_clock::now();
    catch_signal(SIGALRM);
    set_alarm(std::max(least_delay, std::chrono::duration_cast<microseconds>(left)));
}

ExitOnStop::~ExitOnStop() {
    armed_words = nullptr;
    if (has_timer_) set_alarm({});
}

}  // namespace unstuck
