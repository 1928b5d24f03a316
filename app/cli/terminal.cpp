#include "app/cli/terminal.h"

#include "core/base/units.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdio>
#include <map>

namespace orrery {
namespace {

/// The number of columns that a terminal gives the text: two for a wide character, and none for a combining one.
std::size_t widthOf(const std::string& cell) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(cell);
    std::size_t width = 0;
    for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UChar32 letter = text.char32At(at);
        const std::int32_t kind = u_getIntPropertyValue(letter, UCHAR_EAST_ASIAN_WIDTH);
        if ((U_GET_GC_MASK(letter) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) == 0)
            width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
    }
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
    if (os::standardErrorIsTerminal()) {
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
