#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gridlens {

/// 16384, but 268,435,456: digits are grouped once they are too many to take in.
std::string groupedDigits(std::int64_t number);

/// "512 bytes", "3.0 GiB".
std::string byteCountText(std::int64_t bytes);

struct MessageArgument;

/// Something to tell the user. ui/words holds the wording of each id, so that it can be translated.
/// A message is only for showing: what code must decide on needs a type of its own.
struct Message {
    std::string id;
    std::vector<MessageArgument> arguments;

    bool operator==(const Message&) const;
};

/// A size, shown as "512 bytes" or "3.0 GiB".
struct ByteCount {
    std::int64_t bytes = 0;
};

/// Text that is shown as it is, a count, a size, or another message.
struct MessageArgument {
    std::variant<std::string, std::int64_t, ByteCount, Message> value;

    /// Without translation, as results files and the worker's protocol hold it.
    std::string text() const;
    bool operator==(const MessageArgument& other) const { return text() == other.text(); }
};

/// The id and the arguments, without any wording: "launch.block-depth|128|64".
std::string spelledOut(const Message& description);

inline MessageArgument messageArgument(std::string_view text) {
    return {std::string(text)};
}

MessageArgument messageArgument(std::integral auto number) {
    return {static_cast<std::int64_t>(number)};
}

template <class T>
    requires std::same_as<T, ByteCount> || std::same_as<T, Message>
MessageArgument messageArgument(const T& value) {
    return {value};
}

/// Give the id as a literal, or as a choice between literals: a test reads each call in the
/// sources, and compares its arguments with the wording.
template <class... Arguments>
Message message(std::string_view id, const Arguments&... arguments) {
    return {std::string(id), {messageArgument(arguments)...}};
}

/// Whose problem a failure is. The values are the program's exit codes.
enum class Blame : std::uint8_t { Kernel = 1, Usage = 2, Machine = 3 };

/// Why a launch cannot run at all.
struct LaunchRefusal {
    enum class Kind : std::uint8_t { Invalid, Unsupported };

    Kind kind = Kind::Invalid;  ///< Invalid if a GPU refuses it too.
    int line = 0;
};

/// Ends a job. It is caught once, where the job ends.
class Failure : public std::exception {
public:
    explicit Failure(Message reason, Blame blame = Blame::Usage,
                     std::optional<LaunchRefusal> refusal = {})
        : reason_(std::move(reason)), blame_(blame), refusal_(refusal) {}

    static Failure invalidLaunch(Message reason) {
        return Failure(std::move(reason), Blame::Kernel, LaunchRefusal{});
    }

    const Message& reason() const { return reason_; }
    Blame blame() const { return blame_; }
    /// Set if the failure is also a finding about the kernel.
    const std::optional<LaunchRefusal>& refusal() const { return refusal_; }
    const char* what() const noexcept override { return reason_.id.c_str(); }

private:
    Message reason_;
    Blame blame_;
    std::optional<LaunchRefusal> refusal_;
};

/// For std::visit: one lambda for each type that a variant may hold.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace gridlens
