#include "app/model/expression.h"

#include <charconv>
#include <sstream>

#include "app/message/message.h"
#include "app/model/dim3.h"

namespace gridlens {

std::int64_t evaluate(std::string_view expression, const Variables& variables) {
    const auto unreadable = [&] { return Failure(message("catalogue.expression", expression)); };
    std::istringstream words{std::string(expression)};
    std::int64_t result = 1;
    std::string operation = "*";
    do {
        std::string word;
        words >> word;
        std::int64_t operand = 0;
        if (const auto found = variables.find(word); found != variables.end()) {
            operand = found->second;
        } else if (std::from_chars(word.data(), word.data() + word.size(), operand).ec !=
                   std::errc()) {
            throw unreadable();
        }
        const bool divides = operation == "/" || operation == "/^";
        if (divides ? operand == 0 : operation != "*") throw unreadable();
        result = !divides           ? saturatingProduct(result, operand)
                 : operation == "/" ? result / operand
                                    : divideRoundingUp(result, operand);
    } while (words >> operation);
    return result;
}

}  // namespace gridlens
