#include <algorithm>
#include <cctype>
#include <random>
#include <string>

#include "app/sim/decoder.h"
#include "tests/fuzz/exercise.h"

// libFuzzer's entry points. Its own mutations nearly always end at a syntax error, so most of these
// change whole words and lines.
namespace gridlens {
namespace {

class Mutator {
public:
    Mutator(std::string text, unsigned seed) : text_(std::move(text)), random_(seed) {}

    std::string mutated() && {
        for (auto left = 1 + random_() % 3; left > 0 && !text_.empty(); --left) mutate();
        return std::move(text_);
    }

private:
    struct Span {
        std::size_t start;
        std::size_t length;
    };

    /// The first run of such characters from a random place on.
    template <class Belongs>
    Span anyRun(Belongs belongs) {
        auto first = std::find_if(text_.begin() + random_() % text_.size(), text_.end(), belongs);
        const auto last = std::find_if_not(first, text_.end(), belongs);
        while (first != text_.begin() && belongs(first[-1])) --first;
        return {static_cast<std::size_t>(first - text_.begin()),
                static_cast<std::size_t>(last - first)};
    }

    template <class Belongs>
    void replace(Belongs belongs, std::string_view with) {
        const Span span = anyRun(belongs);
        text_.replace(span.start, span.length, with);
    }

    template <class Belongs>
    std::string copyOf(Belongs belongs) {
        const Span span = anyRun(belongs);
        return text_.substr(span.start, span.length);
    }

    template <class List>
    auto oneOf(const List& list) {
        return list[random_() % std::size(list)];
    }

    void mutate() {
        const auto inNumber = [](unsigned char c) { return std::isdigit(c) != 0; };
        const auto inPart = [](unsigned char c) { return std::isalnum(c) != 0; };
        const auto inWord = [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '%' || c == '$' || c == '_';
        };
        const auto inLine = [](char c) { return c != '\n'; };
        constexpr std::array numbers{"0",
                                     "-1",
                                     "4096",
                                     "2147483647",
                                     "4294967295",
                                     "68719476736",
                                     "9223372036854775807",
                                     "18446744073709551615"};
        constexpr std::array parts{"b8",    "s16",  "f16", "f16x2", "u32",    "f32",   "s64",
                                   "f64",   "pred", "v2",  "v4",    "shared", "local", "param",
                                   "const", "cc",   "sat", "ftz",   "rz",     "_"};
        switch (random_() % 8) {
            case 0: return replace(inNumber, oneOf(numbers));
            case 1:
            case 2: return replace(inNumber, std::to_string(random_() % 256));
            case 3: return replace(inPart, oneOf(parts));
            case 4: return replace(inPart, oneOf(oneOf(sim::opcodeTables())).name);
            case 5: return replace(inWord, copyOf(inWord));
            case 6: return replace(inLine, copyOf(inLine));
            default: return replace(inLine, "");
        }
    }

    std::string text_;
    std::minstd_rand random_;
};

}  // namespace
}  // namespace gridlens

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    if (seed % 8 == 0) return LLVMFuzzerMutate(data, size, most);
    return gridlens::Mutator({data, size}, seed).mutated().copy(data, most);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    gridlens::exercisePtx({data, size});
    return 0;
}
