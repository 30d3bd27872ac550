#include "app/compiler/declared_kernels.h"

#include <algorithm>
#include <utility>

#include "app/source/declarations.h"
#include "app/source/launches.h"

namespace gridlens {
namespace {

/// What a template's numbers are tried as. The first that compiles and launches soundly is taken.
struct NumberGuess {
    const char* threads;  ///< Of a block with one axis.
    const char* side;     ///< Of a square tile.
    const char* blockTile;
    const char* small;
};
constexpr auto numberGuesses = std::to_array<NumberGuess>(
    {{"64", "16", "64", "2"}, {"128", "32", "128", "2"}, {"4", "4", "32", "4"}});

bool has(TokenSpan tokens, std::string_view text) {
    return std::ranges::find(tokens, text, &SourceToken::text) != tokens.end();
}

/// Tiled products name their numbers alike: B for a block's tile, W for a warp's, T for a thread's.
const char* numberCalled(std::string name, const NumberGuess& guess, TokenSpan code) {
    // A block has rows if the code uses threadIdx.y, or works out a row from threadIdx.x.
    const auto hasInOrder = [code](std::initializer_list<std::string_view> texts) {
        return !std::ranges::search(code, texts, {}, &SourceToken::text).empty();
    };
    const bool isFlat =
        !hasInOrder({"threadIdx", ".", "y"}) && !hasInOrder({"threadIdx", ".", "x", "/", name});
    std::erase(name, '_');
    for (char& letter : name) letter = static_cast<char>(std::toupper(letter & 0x7f));
    if (name == "BM" || name == "BN") return guess.blockTile;
    if (name.ends_with("WARPSIZE")) return "32";
    if (name.ends_with("THREADS")) return guess.threads;
    if (name == "WM" || name == "WN") return "64";
    if (name == "BK" || name == "TM" || name == "TN") return "8";
    for (const char* part :
         {"RADIUS", "HALO", "UNROLL", "COARSE", "FACTOR", "PERTHREAD", "ITER", "STAGE", "VEC"}) {
        if (name.find(part) != std::string::npos) return guess.small;
    }
    return isFlat && name.find("TILE") == std::string::npos ? guess.threads : guess.side;
}

/// `head` is all of a kernel that follows "template <".
std::string guessArguments(TokenSpan head, const std::string& type, const NumberGuess& guess) {
    const TokenSpan code = head;
    std::string arguments;
    for (bool more = true; more;) {
        const auto end = std::ranges::find_if(
            head, [](const SourceToken& token) { return token.text == "," || token.text == ">"; });
        const TokenSpan parameter(head.begin(), end);
        if (parameter.empty() || has(parameter, "=")) break;
        arguments += arguments.empty() ? "" : ", ";
        arguments += has(parameter, "class") || has(parameter, "typename") ? type
                     : has(parameter, "bool")                              ? "true"
                                              : numberCalled(parameter.back().text, guess, code);
        more = end != head.end() && end->text == ",";
        if (more) head = {end + 1, head.end()};
    }
    return "<" + arguments + ">";
}

}  // namespace

std::vector<DeclaredKernel> declaredKernels(std::string_view source) {
    const SourceTokens tokens = tokenise(source);

    std::vector<DeclaredKernel> kernels;
    for (const Declaration& declaration : declarationsIn(tokens)) {
        if (declaration.kind != Declaration::Kind::Kernel || !declaration.hasBody) continue;
        DeclaredKernel& kernel = kernels.emplace_back(
            DeclaredKernel{declaration.names.front(), declaration.tokens.front().line});
        if (!declaration.isTemplate()) continue;

        const auto add = [&kernel](const std::string& instance) {
            if (!instance.empty() && std::ranges::count(kernel.guesses, instance) == 0)
                kernel.guesses.push_back(instance);
        };
        for (const SourceLaunch& launch : launchesIn(source, kernel.name)) {
            if (kernel.guesses.empty()) add(launch.instance);
        }
        kernel.isInstantiated = !kernel.guesses.empty();
        for (const char* type : {"float", "int"}) {
            for (const NumberGuess& guess : numberGuesses)
                add(kernel.name + guessArguments(declaration.tokens.subspan(2), type, guess));
        }
    }
    return kernels;
}

std::string kernelNameIn(std::string instance) {
    instance.erase(std::min(instance.find('<'), instance.size()));
    std::erase(instance, ' ');
    return instance.substr(instance.rfind(':') + 1);
}

}  // namespace gridlens
