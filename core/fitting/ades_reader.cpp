#include "core/base/dates.h"
#include "core/fitting/observations.h"
#include "core/formats/tables/layout.h"
#include "core/formats/tables/xml.h"
#include "core/sky/time_scales.h"

// The IAU's Astrometry Data Exchange Standard, as XML or as a table.

namespace orrery {
namespace {

/// The text of a field by its name in lower case; empty if there is none.
using AdesFields = std::function<std::string(const std::string&)>;

double adesFigure(const AdesFields& fields, const std::string& name, double least, double most, bool isNeeded) {
    const std::string text = fields(lowered(name));
    if (text.empty() && isNeeded)
        throw Error(Core::tr("%1: %2").arg(name, Core::tr("is missing.")));
    // No figure of ADES has its thousands grouped.
    const double number = text.empty() ? NAN : parseDecimal(text).value_or(NAN);
    if (!text.empty() && !(least <= number && number <= most))
        throw Error(Core::tr("%1: %2").arg(
            name, Core::tr("“%1” is not a number from %2 to %3.").arg(excerpt(text), least, most)));
    return number;
}

void readObserver(const AdesFields& fields, Astrometry& seen) {
    const std::string system = lowered(fields("sys"));
    if (system.empty())
        return;
    for (Index axis = 0; axis < 3; ++axis)
        seen.observer[axis] = adesFigure(fields, "pos" + std::to_string(axis + 1), -1e12, 1e12, true);
    const double centre = fields("ctr").empty() ? 399 : adesFigure(fields, "ctr", -1e9, 1e9, true);
    if (system == "icrf_au")
        seen.observer *= si::au / 1000;
    if ((system == "icrf_au" || system == "icrf_km") && (centre == 399 || centre == 10))
        seen.frame = centre == 10 ? Astrometry::Frame::heliocentric : Astrometry::Frame::geocentric;
    else if ((system == "wgs84" || system == "itrf") && centre == 399)
        seen.frame = system == "itrf" ? Astrometry::Frame::ground : Astrometry::Frame::geodetic;
    else
        throw Error(Core::tr("an observer cannot be placed in the system “%1” about the centre %2.")
                        .arg(excerpt(fields("sys")), centre));
}

Astrometry adesObservation(const AdesFields& fields) {
    Astrometry seen;
    seen.permanent = fields("permid");
    if (!seen.permanent.empty() && seen.permanent.find_first_not_of("0123456789") == std::string::npos)
        seen.permanent = "(" + seen.permanent + ")";
    for (const char* name : {"provid", "trksub", "artsat"})
        if (seen.provisional.empty())
            seen.provisional = fields(name);
    if (seen.object().empty())
        throw Error(Core::tr("the observation names no object."));
    std::string time = fields("obstime"); // always UTC, which the sky's own scale follows back before 1960
    if (time.ends_with('Z') || time.ends_with('z'))
        time.pop_back();
    const std::optional<double> clock = locatingKey("obsTime", [&] { return parseDate(time); });
    if (!clock)
        throw Error(Core::tr("“%1” cannot be read as %2.").arg(excerpt(fields("obstime")), Core::tr("a date")));
    const std::size_t colon = time.find(':');
    const bool namesZone = lowered(time).ends_with("utc") ||
                           (colon != std::string::npos && time.find_first_of("+-", colon) != std::string::npos);
    seen.date = namesZone ? *clock : dateFromUtc(*clock);
    seen.ra = adesFigure(fields, "ra", 0, 360, true);
    seen.dec = adesFigure(fields, "dec", -90, 90, true);
    seen.sigmaRa = adesFigure(fields, "rmsRA", 0, 1e5, false);
    seen.sigmaDec = adesFigure(fields, "rmsDec", 0, 1e5, false);
    seen.correlation = fields("rmscorr").empty() ? 0 : adesFigure(fields, "rmsCorr", -1, 1, true);
    seen.sigmaTime = adesFigure(fields, "rmsTime", 0, 1e6, false);
    seen.magnitude = adesFigure(fields, "mag", -30, 50, false) + toVisual(fields("band"));
    const std::string mode = lowered(fields("mode"));
    seen.isPhotographic = mode == "pho" || mode == "mer" || mode == "mic" || mode == "enc";
    seen.station = fields("stn");
    if (seen.station.empty())
        throw Error(Core::tr("%1: %2").arg("stn", Core::tr("is missing.")));
    if (seen.station.size() < 3 && seen.station.find_first_not_of("0123456789") == std::string::npos)
        seen.station.insert(0, 3 - seen.station.size(), '0'); // as a spreadsheet leaves 033
    readObserver(fields, seen);
    return seen;
}

void noteOthers(std::size_t count, ObservationSet& set) {
    if (count > 0)
        set.notes.push_back(
            Core::tr("Observations that are not positions on the sky, and are left out: %1.").arg(count));
}

void readAdesXml(std::string_view text, ObservationSet& set) {
    const pugi::xml_document document = parseXml(text);
    std::ptrdiff_t counted = 0;
    std::int64_t line = 1;
    for (const pugi::xpath_node& found : document.select_nodes("//optical")) {
        const pugi::xml_node node = found.node();
        const std::ptrdiff_t offset = std::max(counted, node.offset_debug());
        line += lineAt(text.substr(counted), offset - counted) - 1;
        counted = offset;
        std::map<std::string, std::string> fields;
        for (const pugi::xml_node& child : node.children())
            fields[lowered(child.name())] = trimmed(child.child_value());
        atLine(line, [&] {
            set.astrometry.emplace_back(adesObservation([&](const std::string& name) { return fields[name]; })).line =
                line;
        });
    }
    noteOthers(document.select_nodes("//radar | //offset | //occultation").size(), set);
}

/// A remark may hold any quotes, but never a bar.
Names adesCells(std::string_view line, char separator) {
    Names cells = separator == '|' ? split(line, '|') : cellsOf(line, separator);
    for (std::string& cell : cells)
        cell = std::string(trimmed(cell));
    return cells;
}

/// Each block of a file has a header of its own.
void readAdesTable(const Layout& layout, ObservationSet& set) {
    std::map<std::string, std::size_t> places;
    const auto takeHeader = [&](const Names& names) {
        places.clear();
        for (std::size_t place = 0; place < names.size(); ++place)
            places.emplace(lowered(names[place]), place);
    };
    Names first;
    std::ranges::transform(layout.columns, std::back_inserter(first), &Column::header);
    takeHeader(first);
    std::size_t others = 0;
    std::string_view text = layout.body;
    for (std::int64_t number = layout.headerLine + 1; !text.empty() && set.size() <= limits::observations; ++number) {
        const std::string_view line = takeLine(text);
        const Names cells = trimmed(line).starts_with('#') || trimmed(line).starts_with('!')
                                ? Names()
                                : adesCells(line, layout.separator);
        if (std::ranges::all_of(cells, &std::string::empty))
            continue;
        if (std::ranges::any_of(
                cells, [](const std::string& cell) { return cell.size() == 7 && lowered(cell) == "obstime"; })) {
            takeHeader(cells);
            continue;
        }
        const AdesFields fields = [&](const std::string& name) {
            const auto place = places.find(name);
            return place == places.end() || place->second >= cells.size() ? std::string() : cells[place->second];
        };
        if (fields("ra").empty() && std::ranges::any_of(std::array{"delay", "doppler", "rastar", "obscenter"},
                                                        [&](const char* name) { return !fields(name).empty(); }))
            ++others;
        else
            atLine(number, [&] { set.astrometry.emplace_back(adesObservation(fields)).line = number; });
    }
    noteOthers(others, set);
}

} // namespace

bool readAdes(std::string_view text, ObservationSet* set) {
    const std::string_view head = text.substr(0, 1 << 16);
    if (head.find("<ades") != std::string_view::npos || head.find("<optical>") != std::string_view::npos) {
        if (set)
            readAdesXml(text, *set);
        return true;
    }
    const std::optional<Layout> layout = layoutWhere(text, "obstime", [](const Names& cells) {
        return std::ranges::count_if(cells, [](const std::string& cell) {
                   const std::string name = lowered(trimmed(cell));
                   return name == "obstime" || name == "ra" || name == "delay";
               }) > 1;
    });
    if (layout && set)
        readAdesTable(*layout, *set);
    return layout.has_value();
}

} // namespace orrery
