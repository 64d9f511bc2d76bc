#include "input/walker.hpp"

namespace unstuck::input {

Walker walker_of(std::function<void(Walk&)> form) {
    struct Stopped {
        Reply reply;
    };
    return [form = std::move(form)](std::vector<Request> requests) {
        std::vector<Reply> replies;
        for (Request& request : requests) {
            try {
                Walk walk(std::move(request),
                          [](Reply& reply) { throw Stopped{std::move(reply)}; });
                form(walk);
                walk.finish(Reply::Status::valid);
            } catch (Stopped& stopped) {
                replies.push_back(std::move(stopped.reply));
            }
        }
        return replies;
    };
}

}  // namespace unstuck::input
