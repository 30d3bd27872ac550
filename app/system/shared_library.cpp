#include "app/system/shared_library.h"

#include "app/message/message.h"

namespace gridlens {

void* SharedLibrary::address(const char* symbol) const {
    if (void* found = find(symbol)) return found;
    throw Failure(message("library.no-function", name_, symbol), Blame::Machine);
}

}  // namespace gridlens
