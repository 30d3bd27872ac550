#include "tests/remote/ssh_server.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "app/system/files.h"

namespace gridlens {
namespace {

int freePort() {
    const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(probe.number(), generic, length) != 0 ||
        getsockname(probe.number(), generic, &length) != 0) {
        throw std::runtime_error("no free port: " + lastSystemError());
    }
    return ntohs(address.sin_port);
}

void makeKey(const std::string& path) {
    ChildProcess maker({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path});
    while (maker.readLine()) continue;
    if (const auto ending = maker.wait(); ending.code != 0) throw std::runtime_error(ending.errors);
}

constexpr const char* settings = R"(ListenAddress 127.0.0.1:{1}
HostKey {0}/host
AuthorizedKeysFile {0}/user.pub
AuthenticationMethods publickey
StrictModes no
PidFile none
PermitUserRC no
Banner {0}/banner
ForceCommand exec sh {0}/login
)";

constexpr const char* login = R"(echo $PPID > '{0}/connection'
export PATH='{1}':/usr/bin:/bin LD_LIBRARY_PATH='{2}'
{3}
exec $SSH_ORIGINAL_COMMAND
)";

}  // namespace

SshServer::SshServer() : port_(freePort()) {
    makeKey(file("host"));
    makeKey(file("user"));
    saveAtomically(file("known"),
                   fmt::format("[127.0.0.1]:{} {}", port_, readTextFile(file("host.pub"))));
    saveAtomically(file("banner"), "Authorised users only.\n\n\n\n");
    saveAtomically(file("settings"), fmt::format(settings, folder_.path().string(), port_));
    atLogin("");
    // Run by root, it insists on this folder, which only its system service would make.
    if (geteuid() == 0) std::filesystem::create_directories("/run/sshd");

    server_.emplace(std::vector<std::string>{"sh", "-c", R"(exec "$@" 2>&1)", "sh", program, "-D",
                                             "-e", "-f", file("settings")});
    std::string said;
    while (const auto line = server_->readLine()) {
        if (line->starts_with("Server listening")) return;
        said += *line;
    }
    throw std::runtime_error("sshd did not start: " + said);
}

std::string SshServer::prefix() const {
    return fmt::format(
        "ssh -F none -p {} -i '{}' -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes "
        "-o 'UserKnownHostsFile {}' 127.0.0.1",
        port_, file("user"), file("known"));
}

void SshServer::atLogin(const std::string& commands) const {
    saveAtomically(file("login"),
                   fmt::format(login, folder_.path().string(), programFolder().string(),
                               GRIDLENS_FAKE_DRIVER_DIR, commands));
}

void SshServer::dropConnection() const {
    kill(std::stoi(readTextFile(file("connection"))), SIGKILL);
}

}  // namespace gridlens
