#pragma once

#include <string>

namespace orrery {

/// Puts the engine's messages and decimal mark into the language of a locale such as "fr" or "ja_JP". An empty one
/// follows the environment. Call it once, before any other thread starts.
void useLanguage(const std::string& locale = {});
/// One of the engine's strings in French, whatever the user's language.
std::string inFrench(const std::string& source);

} // namespace orrery
