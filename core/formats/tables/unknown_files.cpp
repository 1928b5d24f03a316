#include "core/formats/tables/unknown_files.h"

#include "core/formats/tables/readers.h"

namespace orrery {
namespace {

std::string whatWasSought() {
    return Core::tr(
        "Orrery looked for a header that names x and y, or an orbit's a or q, and for the formats of JPL, the "
        "MPC, the exoplanet catalogues, Gaia, CCSDS, two-line elements, Mercury6 and Swift.");
}

/// A line of the MPC's 80 columns has a date in columns 16 to 25, and an observatory's code at its end.
bool isMpcObservation(std::string_view line) {
    return line.size() == 80 && line[19] == ' ' && line[22] == ' ' && line[25] == '.' &&
           isPlainNumber(line.substr(15, 4));
}

} // namespace

void refuseKnownBinary(std::string_view bytes) {
    const bool zipped = bytes.starts_with("PK\x03\x04");
    const auto holds = [&](std::string_view part) { return bytes.find(part) != std::string::npos; };
    if (bytes.starts_with("\xD0\xCF\x11\xE0") || (zipped && (holds("xl/") || holds("opendocument") || holds(".iwa"))))
        throw Error(
            Core::tr("this is a spreadsheet's own file. Copy its cells and paste them into the bodies table, or "
                     "save it as CSV."));
    if (zipped || bytes.starts_with("\x1F\x8B") || bytes.starts_with("BZh9") || bytes.starts_with("\xFD\x37zXZ"))
        throw Error(Core::tr("this file is compressed. Unpack it first."));
    for (const auto& [start, kind] : {std::pair{"SIMPLE  =", "FITS"},
                                      {"\x89HDF", "HDF5"},
                                      {"PAR1", "Parquet"},
                                      {"\x93NUMPY", "NumPy"},
                                      {"REBOUND Binary", "REBOUND"},
                                      {"%PDF", "PDF"},
                                      {"\x89PNG", "PNG"},
                                      {"\xFF\xD8\xFF", "JPEG"}})
        if (bytes.starts_with(start))
            throw Error(
                Core::tr("this seems to be a %1 file, which Orrery does not read. Save its table as CSV.").arg(kind));
}

void refuseKnownText(std::string_view text) {
    const std::string head = lowered(trimmed(text.substr(0, 4000)));
    const auto holds = [&](const char* part) { return head.find(part) != std::string::npos; };
    bool observations = holds("obstime") && holds("stn");
    for (std::string_view rest = text.substr(0, 4000); !rest.empty();)
        observations |= isMpcObservation(takeLine(rest));
    if (observations)
        throw Error(Core::tr("this seems to be a list of observations on the sky, and not of orbits. An orbit has to "
                             "be fitted to them."));
    if (head.starts_with("<!doctype html") || head.starts_with("<html"))
        throw Error(Core::tr("this seems to be a web page, perhaps saved in place of a download. Save the table "
                             "itself, or paste its cells."));
    if (head.starts_with("<?xml"))
        throw Error(Core::tr("this seems to be XML, but is neither a VOTable nor an orbit message of CCSDS."));
    if ((holds("\n{") || holds("\n[")) && holds("\":"))
        throw Error(Core::tr("this seems to be JSON with other text above it. Delete that text."));
    if (head.starts_with("kpl/"))
        throw Error(Core::tr("this seems to be a text kernel of SPICE, which holds constants and no orbits."));
    if (holds("target body name") && holds("center body name"))
        throw Error(Core::tr("this seems to be from Horizons, but it has no rows between $$SOE and $$EOE."));
}

void refuseUnknownJson(const JsonValue& root) {
    if (const std::string message = textAt(root, "message") + textAt(root, "error"); !message.empty())
        throw Error(Core::tr("this seems to be a service's message, and holds no orbit: %1").arg(excerpt(message)));
    Names keys;
    for (const auto& [key, value] : objectOf(root))
        keys.emplace_back(key);
    throw Error(
        Core::tr("this is JSON with the keys: %1. Orrery looked for a list of rows, and for the replies of JPL's "
                 "services, the MPC and the solar-system API.")
            .arg(someOf(keys)));
}

std::string describeUnplacedTable(const Layout& layout) {
    Names headers;
    for (const Column& column : layout.columns)
        if (!isPlainNumber(column.header))
            headers.push_back(column.header);
    const auto has = [&](const char* start) {
        return std::ranges::any_of(headers,
                                   [&](const std::string& header) { return squeezed(header).starts_with(start); });
    };
    bool hasFigures = false;
    layout.forEachRow([&](std::int64_t line, std::span<const std::string> cells) {
        hasFigures = std::ranges::count_if(cells, [](const std::string& cell) {
                         return looseNumber(cell).has_value();
                     }) > (headers.empty() ? 1 : 0);
        return !hasFigures && line < layout.headerLine + 200;
    });
    const std::string advice =
        Core::tr("Say what the columns hold: in the preview, or with --columns, as in --columns mass,x,y,z,vx,vy,vz.");
    if (!hasFigures)
        return Core::tr("this seems to be text with no table of numbers.") + " " + whatWasSought();
    if (headers.empty())
        return Core::tr("this seems to be a table of %1 columns with no header row.").arg(layout.columns.size()) + " " +
               advice;
    if (has("ra") && has("dec"))
        return Core::tr("this seems to be a table of places on the sky. To be read as stars, it needs the columns ra, "
                        "dec, parallax, pmra and pmdec.");
    return Core::tr("this seems to be a table of: %1. None of those places a body.").arg(someOf(headers)) + " " +
           whatWasSought() + " " + advice;
}

} // namespace orrery
