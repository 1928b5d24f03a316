#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace orrery {

/// A translated message with Qt-style placeholders, for code that does not link Qt.
class Text : public std::string {
public:
    explicit Text(std::string text) : std::string(std::move(text)) {}

    /// Fills %1, %2, ... in one pass, so a value that holds "%2" stays as it is.
    template <class... Values>
    std::string arg(const Values&... values) const {
        return filled({spelled(values)...});
    }

private:
    template <class T>
    static std::string spelled(const T& value) {
        if constexpr (std::is_floating_point_v<T>)
            return rounded(value);
        else if constexpr (std::is_integral_v<T>)
            return std::to_string(value);
        else
            return std::string(value);
    }
    static std::string rounded(double value);
    std::string filled(const std::vector<std::string>& values) const;
};

/// Translates the messages of core, app/cli and app/python. In the .ts files, their context is "Core".
struct Core {
#ifdef SEEN_ONLY_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Core)
#endif
    static Text tr(const char* source);
    /// A number for a message, with the user's decimal mark. For a file, use `formatNumber`.
    static std::string number(double value, int digits);
    /// Call once, before any other thread starts.
    static void setLanguage(std::function<std::string(const char*)> translator, std::string decimalPoint);
};

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::vector<std::string> split(std::string_view text, char separator);
/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);
/// The known word that is nearest to a misspelt one. Empty if none is near.
std::string nearestWord(std::string_view word, const std::vector<std::string>& known);
/// A sentence that offers the known word nearest to a misspelt one, or else lists them all.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

} // namespace orrery
