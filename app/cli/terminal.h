#pragma once

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/base/system.h"

namespace orrery {

void printResult(std::string_view text);
void printMessage(std::string_view text);
/// Lines up the cells in columns. The last cell of a row may be of any length.
std::string alignedTable(const std::vector<std::vector<std::string>>& rows);

using os::interrupted;

/// Draws on standard error if that is a terminal, and cancels on Ctrl-C.
class ProgressBar {
public:
    /// Whether a line is written now and then where there is no terminal, as in a cluster's log.
    enum class Log { never, everyMinute };

    explicit ProgressBar(Log log = Log::never) : m_log(log) {}
    ProgressBar(const ProgressBar&) = delete;
    ~ProgressBar();

    bool show(double fraction);
    Progress progress() {
        return [this](double fraction) { return show(fraction); };
    }

private:
    Log m_log;
    Stopwatch m_watch;
    double m_nextDraw = 0.3;
    bool m_drawn = false;
};

} // namespace orrery
