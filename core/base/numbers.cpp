#include "core/base/numbers.h"

#include "core/base/error.h"

#include <array>
#include <charconv>
#include <cmath>

namespace orrery {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t digitsAt(std::string_view text, std::size_t at) {
    std::size_t end = at;
    while (end < text.size() && isDigit(text[end]))
        ++end;
    return end - at;
}

/// The length in bytes of a thousands separator at the front of the text. It is 0 unless exactly three digits follow.
std::size_t groupMark(std::string_view text, char punctuation) {
    for (const std::string_view mark :
         {std::string_view(&punctuation, 1), {" "}, {"'"}, {"\u00a0"}, {"\u202f"}, {"\u2009"}, {"\u2019"}})
        if (text.starts_with(mark) && digitsAt(text, mark.size()) == 3)
            return mark.size();
    return 0;
}

/// The decimal mark of the number at the front of `text`.
char decimalMark(std::string_view text, Comma comma) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.,"));
    const std::size_t first = number.find(','), last = number.rfind(','), point = number.rfind('.');
    const std::size_t mark = std::min(first, point);
    if (mark == std::string_view::npos)
        return comma == Comma::decimal ? ',' : '.';
    if (first != std::string_view::npos && point != std::string_view::npos)
        return point > last ? '.' : ',';
    if (mark != number.find_last_of(".,"))
        return mark == point ? ',' : '.';
    if (mark == first && comma == Comma::grouping)
        return '.';
    const bool couldGroup = mark >= 1 && mark <= 3 && number[0] != '0' && number.size() == mark + 4 &&
                            text.substr(number.size(), 1).find_first_of("eE") == std::string_view::npos;
    if (couldGroup && comma == (mark == first ? Comma::unknown : Comma::decimal))
        throw Error(Core::tr("the mark in “%1” could set off decimals or thousands. Add a zero for decimals, or leave "
                             "the mark out for thousands.")
                        .arg(number));
    return number[mark];
}

void takeSign(std::string_view& text, std::string& plain) {
    for (const std::string_view sign : {"-", "\u2212", "+"}) {
        if (text.starts_with(sign)) {
            plain += sign == "+" ? "" : "-";
            text.remove_prefix(sign.size());
            return;
        }
    }
}

std::size_t takeDigits(std::string_view& text, std::string& plain) {
    const std::size_t count = digitsAt(text, 0);
    plain += text.substr(0, count);
    text.remove_prefix(count);
    return count;
}

/// Turns superscript signs and digits at the front of the text into ordinary ones.
std::size_t takeSuperscript(std::string_view& text, std::string& plain) {
    constexpr std::array<std::string_view, 11> raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};
    for (std::size_t count = 0;; ++count) {
        const auto* sign = std::ranges::find_if(raised, [&](std::string_view one) { return text.starts_with(one); });
        if (sign == raised.end())
            return count;
        plain += "0123456789-"[sign - raised.begin()];
        text.remove_prefix(sign->size());
    }
}

/// Takes "e24", Fortran's "D24", or a printed page's "× 10^24" or "× 10²⁴". Without digits, a letter starts a unit, as
/// in "3d".
void takeExponent(std::string_view& text, std::string& plain) {
    std::string_view rest = text;
    std::string exponent = "e";
    if (rest.substr(0, 1).find_first_of("eEdD") == 0) {
        rest.remove_prefix(1);
    } else {
        const auto take = [&](std::string_view word) {
            rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
            const bool found = rest.starts_with(word);
            rest.remove_prefix(found ? word.size() : 0);
            return found;
        };
        if (rest.empty() || !(take("×") || take("x") || take("*")) || !take("10"))
            return;
        if (takeSuperscript(rest, exponent) > 0 && exponent.back() != '-') {
            plain += exponent;
            text = rest;
            return;
        }
        if (!take("^"))
            return;
    }
    takeSign(rest, exponent);
    if (takeDigits(rest, exponent) > 0) {
        plain += exponent;
        text = rest;
    }
}

} // namespace

std::string formatNumber(double value, int digits) {
    std::array<char, 32> buffer{};
    char *first = buffer.data(), *last = first + buffer.size();
    const auto result = digits > 0 ? std::to_chars(first, last, value, std::chars_format::general, digits)
                                   : std::to_chars(first, last, value);
    return {first, result.ptr};
}

std::optional<double> takeNumber(std::string_view& text, Comma comma) {
    std::string_view rest = trimmed(text);
    std::string plain;
    takeSign(rest, plain);
    const char mark = decimalMark(rest, comma);
    if (const std::size_t leading = takeDigits(rest, plain); leading >= 1 && leading <= 3) {
        while (const std::size_t length = groupMark(rest, mark == '.' ? ',' : '.')) {
            rest.remove_prefix(length);
            takeDigits(rest, plain);
        }
    }
    if (rest.starts_with(mark)) {
        plain += '.';
        rest.remove_prefix(1);
        takeDigits(rest, plain);
    }
    takeExponent(rest, plain);
    double value = 0;
    const auto result = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (result.ec != std::errc() || !std::isfinite(value))
        return std::nullopt;
    text = trimmed(rest);
    return value;
}

std::optional<double> parseNumber(std::string_view text, Comma comma) {
    const auto value = takeNumber(text, comma);
    return text.empty() ? value : std::nullopt;
}

} // namespace orrery
