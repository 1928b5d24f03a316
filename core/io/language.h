#pragma once

#include <QLocale>

namespace orrery {

/// Names the application, and installs the language chosen in the settings, or else the system's. Call it once, first.
void setUpApplication();

/// One of core's strings in French, whatever the user's language.
std::string inFrench(const std::string& source);

/// "en", "fr" or "ja"; empty to follow the system. It takes effect at the next start.
QString chosenLanguage();
void chooseLanguage(const QString& code);

} // namespace orrery
