#pragma once

#include <QLocale>

#include <string_view>

namespace orrery {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text);
}

/// Names the application, and installs the language chosen in the settings, or else the system's. Call it once, first.
void setUpApplication();
/// "en", "fr" or "ja"; empty to follow the system. It takes effect at the next start.
QString chosenLanguage();
void chooseLanguage(const QString& code);

} // namespace orrery
