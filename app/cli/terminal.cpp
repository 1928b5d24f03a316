#include "app/cli/terminal.h"

#include "core/base/units.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <map>

namespace orrery {
namespace {

std::atomic<bool> stopAsked = false;

/// A terminal gives East Asian characters, which start with a byte from E3 up, two places.
std::size_t widthOf(const std::string& cell) {
    std::size_t width = 0;
    for (const unsigned char byte : cell)
        width += byte >= 0xE3 ? 2 : (byte & 0xC0) == 0x80 ? 0 : 1;
    return width;
}

} // namespace

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error(Core::tr("The standard output cannot be written."), Error::Cause::outside);
}

void printMessage(std::string_view text) {
    std::fprintf(stderr, "%.*s\n", static_cast<int>(text.size()), text.data());
}

std::string alignedTable(const std::vector<std::vector<std::string>>& rows) {
    std::map<std::size_t, std::size_t> widths;
    for (const auto& row : rows)
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            text += row[column] + std::string(widths[column] + 2 - widthOf(row[column]), ' ');
        text += row.back() + '\n';
    }
    return text;
}

bool interrupted() {
    return stopAsked;
}

void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int which) {
            stopAsked = true;
            std::signal(which, SIG_DFL); // a second one ends the program at once
        });
    }
    if (std::signal(SIGHUP, [](int) { stopAsked = true; }) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN); // as nohup asked
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

ProgressBar::~ProgressBar() {
    if (m_drawn)
        std::fputs("\r\033[K", stderr);
}

bool ProgressBar::show(double fraction) {
    constexpr int width = 40;
    const double seconds = m_watch.seconds();
    if (seconds < m_nextDraw)
        return !interrupted();
    fraction = fraction > 0 ? std::min(fraction, 1.0) : 0;
    const std::string left =
        fraction > 0 && seconds > 2
            ? Core::tr("about %1 left").arg(formatQuantity(seconds / fraction - seconds, dimension::time, {}, 2))
            : "";
    if (isatty(STDERR_FILENO) != 0) {
        const int done = static_cast<int>(fraction * width);
        std::fprintf(stderr, "\r[%s%s] %3.0f%% %s\033[K", std::string(done, '#').c_str(),
                     std::string(width - done, '.').c_str(), 100 * fraction, left.c_str());
        m_nextDraw = seconds + 0.1;
        m_drawn = true;
    } else {
        if (m_log == Log::everyMinute && !left.empty())
            std::fprintf(stderr, "%3.0f%% %s\n", 100 * fraction, left.c_str());
        m_nextDraw = seconds + (left.empty() ? 10 : 60);
    }
    return !interrupted();
}

} // namespace orrery
