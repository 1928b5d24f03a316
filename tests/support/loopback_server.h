#pragma once

#include <QString>

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

/// A small HTTP server on 127.0.0.1. It has its own thread, so the client under test may block.
class LoopbackServer {
public:
    struct Reply {
        int status = 200;
        std::string body;
        /// Whole lines, each ending in \r\n.
        std::string headers;
        /// The Content-Length to claim, if not the true one.
        long long promised = -1;
        /// Never answers, and keeps the connection open.
        bool silent = false;
    };
    /// Gets the request line and the headers, with their names in lower case, on the server's thread.
    using Handler = std::function<Reply(const std::string& request)>;

    explicit LoopbackServer(Handler handler) : m_handler(std::move(handler)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        if (::bind(m_listener, generic, size) != 0 || ::listen(m_listener, 16) != 0 ||
            ::getsockname(m_listener, generic, &size) != 0)
            throw std::runtime_error("cannot listen on the loopback interface");
        m_port = ntohs(address.sin_port);
        m_thread = std::thread([this] { serve(); });
    }
    /// Gives the same reply to every request.
    explicit LoopbackServer(const Reply& reply) : LoopbackServer([reply](const std::string&) { return reply; }) {}
    LoopbackServer(const LoopbackServer&) = delete;
    ~LoopbackServer() {
        m_stopping = true;
        m_thread.join();
        for (const int socket : m_ignored)
            ::close(socket);
        ::close(m_listener);
    }

    QString url() const { return QString("http://127.0.0.1:%1").arg(m_port); }
    std::vector<std::string> requests() const {
        const std::lock_guard lock(m_mutex);
        return m_requests;
    }

private:
    /// False once the server is stopping.
    bool awaitInput(int socket) const {
        for (pollfd watched{socket, POLLIN, 0}; !m_stopping;)
            if (::poll(&watched, 1, 10) > 0)
                return true;
        return false;
    }

    void serve() {
        while (awaitInput(m_listener))
            if (const int client = ::accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC); client >= 0)
                answer(client);
    }

    void answer(int client) {
        std::string request;
        for (std::array<char, 4096> buffer{}; request.find("\r\n\r\n") == std::string::npos;) {
            const ssize_t count = awaitInput(client) ? ::recv(client, buffer.data(), buffer.size(), 0) : 0;
            if (count <= 0) {
                ::close(client);
                return;
            }
            request.append(buffer.data(), count);
        }
        // The names of headers may come in any case, and versions of Qt differ.
        for (std::size_t at = request.find('\n'); at < request.size(); at = request.find('\n', at))
            for (; at < request.size() && request[at] != ':'; ++at)
                request[at] = QChar::fromLatin1(request[at]).toLower().toLatin1();
        {
            const std::lock_guard lock(m_mutex);
            m_requests.push_back(request);
        }
        const Reply reply = m_handler(request);
        if (reply.silent) {
            m_ignored.push_back(client);
            return;
        }
        const std::string bytes =
            "HTTP/1.1 " + std::to_string(reply.status) + " Status\r\nConnection: close\r\nContent-Length: " +
            std::to_string(reply.promised < 0 ? static_cast<long long>(reply.body.size()) : reply.promised) + "\r\n" +
            reply.headers + "\r\n" + reply.body;
        ::send(client, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        ::close(client);
    }

    Handler m_handler;
    int m_listener = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int m_port = 0;
    std::atomic<bool> m_stopping = false;
    mutable std::mutex m_mutex;
    std::vector<std::string> m_requests;
    std::vector<int> m_ignored;
    std::thread m_thread;
};
