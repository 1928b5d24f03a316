#pragma once

#include "core/formats/tables/layout.h"

#include <pugixml.hpp>

namespace orrery {

/// Throws, naming the line, if the text is not XML.
inline pugi::xml_document parseXml(std::string_view text) {
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw Error(Core::tr("line %1: this is not valid XML.").arg(lineAt(text, parsed.offset)));
    return document;
}

} // namespace orrery
