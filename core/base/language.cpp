#include "core/base/language.h"

#include "core/base/resources.h"
#include "core/base/text.h"

#include <pugixml.hpp>
#include <unicode/dcfmtsym.h>

#include <cstdlib>
#include <unordered_map>

namespace orrery {
namespace {

using Translations = std::unordered_map<std::string, std::string>;

Translations translationsInto(const std::string& language) {
    const std::string_view text = resource("translations/orrery_" + language + ".ts");
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size());
    Translations translations;
    for (const pugi::xpath_node& message : document.select_nodes("/TS/context[name='Core']/message[translation!='']"))
        translations.emplace(message.node().child_value("source"), message.node().child_value("translation"));
    return translations;
}

std::string translated(const Translations& translations, const std::string& source) {
    const auto found = translations.find(source);
    return found == translations.end() ? source : found->second;
}

} // namespace

void useLanguage(const std::string& locale) {
    const icu::Locale chosen = locale.empty() ? icu::Locale::getDefault() : icu::Locale(locale.c_str());
    UErrorCode status = U_ZERO_ERROR;
    std::string decimalPoint;
    icu::DecimalFormatSymbols(chosen, status)
        .getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol)
        .toUTF8String(decimalPoint);
    Core::setLanguage(
        [all = translationsInto(chosen.getLanguage())](const char* source) { return translated(all, source); },
        decimalPoint);
}

std::string inFrench(const std::string& source) {
    static const Translations french = translationsInto("fr");
    return translated(french, source);
}

} // namespace orrery
