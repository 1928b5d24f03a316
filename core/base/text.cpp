#include "core/base/text.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

struct Language {
    std::function<std::string(const char*)> translate = [](const char* source) { return source; };
    std::string decimalPoint = ".";
};

Language& language() {
    static Language installed;
    return installed;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row.back();
}

} // namespace

std::string Text::rounded(double value) {
    return Core::number(value, 7);
}

std::string Text::filled(const std::vector<std::string>& values) const {
    std::string result;
    for (std::size_t i = 0; i < size(); ++i) {
        const auto slot = static_cast<std::size_t>((*this)[i + 1] - '1');
        if ((*this)[i] == '%' && slot < values.size()) {
            result += values[slot];
            ++i;
        } else {
            result += (*this)[i];
        }
    }
    return result;
}

Text Core::tr(const char* source) {
    return Text(language().translate(source));
}

std::string Core::number(double value, int digits) {
    std::string text = formatNumber(value, digits);
    const std::size_t point = text.find('.');
    return point == std::string::npos ? text : text.replace(point, 1, language().decimalPoint);
}

void Core::setLanguage(std::function<std::string(const char*)> translator, std::string decimalPoint) {
    language() = {std::move(translator), std::move(decimalPoint)};
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
        if (text.starts_with(noBreakSpace))
            text.remove_prefix(noBreakSpace.size());
        if (text.ends_with(noBreakSpace))
            text.remove_suffix(noBreakSpace.size());
    }
    return text;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return result;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts)
        result.append(&part == parts.data() ? "" : separator).append(part);
    return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::string excerpt(std::string_view text) {
    std::size_t length = 60;
    if (text.size() <= length)
        return std::string(text);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        --length; // not inside a UTF-8 sequence
    return std::string(text.substr(0, length)) + "…";
}

std::string nearestWord(std::string_view word, const std::vector<std::string>& known) {
    const std::string wanted = lowered(excerpt(word));
    std::size_t least = wanted.size() / 3 + 2;
    const std::string* nearest = nullptr;
    for (const std::string& candidate : known) {
        if (const std::size_t distance = editDistance(wanted, lowered(candidate)); distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    return nearest ? *nearest : std::string();
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    if (const std::string nearest = nearestWord(word, known); !nearest.empty())
        return Core::tr("Did you mean “%1”?").arg(nearest);
    return known.size() > 40 || known.empty() ? std::string() : Core::tr("Choose from: %1.").arg(joined(known, ", "));
}

} // namespace orrery
