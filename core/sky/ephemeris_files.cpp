#include "core/sky/ephemeris_files.h"

#include "core/base/dates.h"
#include "core/formats/naif_codes.h"
#include "core/formats/spk.h"
#include "core/orbits/elements.h"

#include <span>

namespace orrery {
namespace {

using Stretches = std::span<const Ephemeris::Stretch>;

/// NAIF has assigned no codes from here on.
constexpr int firstOwnCode = 9'000'001;

/// Reads an ephemeris as these files want it: in km and seconds, on the equator of J2000.
class Exporter {
public:
    Exporter(Ephemeris& ephemeris, double until, std::vector<Index>& rows)
        : m_ephemeris(ephemeris), m_scenario(ephemeris.scenario()), m_from(std::min(m_scenario.time, until)),
          m_to(std::max(m_scenario.time, until)), m_km(m_scenario.units.inSi(dimension::length) / 1000),
          m_seconds(m_scenario.units.inSi(dimension::time)) {
        requireEphemerisFile(m_scenario, until);
        for (Index row = 0, count = rows.empty() ? m_scenario.bodies.size() : 0; row < count; ++row)
            if (!m_scenario.bodies[row].figure().minor)
                rows.push_back(row);
        std::set<Index> seen;
        std::erase_if(rows, [&](Index row) { return !seen.insert(row).second; });
        ephemeris.follow(rows);
        ephemeris.expect(until);
        ephemeris.prepare(m_from, m_to);
    }

    Motion at(Index row, double time) const {
        const Motion motion = m_ephemeris.at(row, time);
        return {m_turn * motion.position * m_km, m_turn * motion.velocity * (m_km / m_seconds)};
    }

    /// Shows `visit` each part of a body's path that has no jolt within it.
    void forArcs(Index row, const std::function<void(Stretches)>& visit) const {
        const std::vector<Ephemeris::Stretch> all = m_ephemeris.stretches(row, m_from, m_to);
        for (auto first = all.begin(); first != all.end();) {
            const auto end =
                std::find_if(first + 1, all.end(), [](const Ephemeris::Stretch& one) { return one.afterJolt; });
            m_ephemeris.poll();
            visit({first, end});
            first = end;
        }
    }

    /// A segment's records are of one length, so an arc whose pace varies much takes several.
    void addSegments(SpkKernel& kernel, Index row, int code, Stretches arc) const {
        const double from = arc.front().from, to = arc.back().to;
        const double count =
            std::ceil((to - from) / std::ranges::min(arc, {}, &Ephemeris::Stretch::length).length * (1 - 1e-9));
        if (arc.size() > 1 && count > 4 * static_cast<double>(arc.size())) {
            addSegments(kernel, row, code, arc.first(arc.size() / 2));
            return addSegments(kernel, row, code, arc.subspan(arc.size() / 2));
        }
        SpkSegment segment{m_scenario.dateAt(from), m_scenario.dateAt(to), code};
        segment.name = m_scenario.bodies[row].name;
        const double length = (segment.to - segment.from) / count;
        if (!(length > 0))
            return;
        for (int record = 0; record < count; ++record) {
            const double middle = segment.from + (record + 0.5) * length;
            PathSeries::Samples samples;
            for (int k = 0; k < PathSeries::nodeCount; ++k) {
                const double offset = PathSeries::node(k) * length / 2, time = m_scenario.timeAt(middle + offset);
                samples[k] = at(row, time);
                samples[k].position +=
                    samples[k].velocity * (middle - m_scenario.dateAt(time) + offset); // for rounding
            }
            const auto terms = PathSeries::through(samples, length / 2).terms.transpose().eval();
            segment.data.insert(segment.data.end(), {middle, length / 2});
            for (Index axis = 0; axis < 3; ++axis)
                segment.data.insert(segment.data.end(), terms.col(axis).begin(), terms.col(axis).end());
        }
        segment.data.insert(segment.data.end(), {segment.from, length, 2 + 3 * PathSeries::termCount, count});
        kernel.segments.push_back(std::move(segment));
    }

private:
    Ephemeris& m_ephemeris;
    const Scenario& m_scenario;
    double m_from, m_to, m_km, m_seconds;
    Mat3 m_turn = eclipticFromEquatorial().transpose();
};

/// Both formats are lines of ASCII.
std::string plainName(const std::string& name) {
    std::string plain = name.substr(0, 60);
    std::ranges::replace_if(
        plain, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return plain;
}

std::string namingLines(const std::string& name, int code) {
    std::string quoted;
    for (const char letter : plainName(name))
        quoted.append(letter == '\'' ? 2 : 1, letter);
    return "NAIF_BODY_NAME += '" + quoted + "'\nNAIF_BODY_CODE += " + std::to_string(code) + "\n";
}

std::string oemLine(double date, const Motion& motion) {
    std::string line = formatDate(date);
    for (const Vec3& part : {motion.position, motion.velocity})
        for (const double figure : part)
            line += " " + formatNumber(figure, 16);
    return line + "\n";
}

} // namespace

void requireEphemerisFile(const Scenario& scenario, double until) {
    if (scenario.isCloth() || scenario.units.isDimensionless() || scenario.bodies.empty() || until == scenario.time)
        throw Error(Core::tr("An ephemeris file needs bodies, real units, and a run that takes some time."));
}

void writeSpk(OutputFile& file, Ephemeris& ephemeris, double until, std::vector<Index> rows) {
    const Exporter exporter(ephemeris, until, rows);
    const BodyList& bodies = ephemeris.scenario().bodies;
    SpkKernel kernel{"Integrated by Orrery " ORRERY_VERSION ".\n\n\\begindata\n", {}};
    std::set<int> taken;
    for (const Index row : rows) {
        const Body& body = bodies[row];
        int code = naifCodeOf(body.name).value_or(0);
        if (code == 0 || !taken.insert(code).second)
            code = firstOwnCode + static_cast<int>(row);
        if (code > 1000)
            kernel.comments += namingLines(body.name, code);
        // A planet without its moons is also its system's barycentre, which is what most programs ask for.
        const bool isWholeSystem =
            isNaifPlanet(code) && std::none_of(bodies.begin(), bodies.end(), [&](const Body& other) {
                return other.parent == body.name && other.mass > 0;
            });
        const std::size_t first = kernel.segments.size();
        exporter.forArcs(
            row, [&](Stretches arc) { exporter.addSegments(kernel, row, isWholeSystem ? code / 100 : code, arc); });
        if (!isWholeSystem || kernel.segments.size() == first)
            continue;
        const double from = kernel.segments[first].from, to = kernel.segments.back().to;
        kernel.segments.push_back({from,
                                   to,
                                   code,
                                   code / 100,
                                   SpkSegment::equatorialFrame,
                                   2,
                                   body.name,
                                   {(from + to) / 2, (to - from) / 2, 0, 0, 0, 0, 0, 0, from, to - from, 8, 1}});
    }
    kernel.comments += "\\begintext\n";
    writeSpk(file, kernel);
}

void writeOem(OutputFile& file, Ephemeris& ephemeris, double until, std::vector<Index> rows) {
    const Scenario& scenario = ephemeris.scenario();
    if (rows.empty())
        for (const Burn& burn : scenario.nbody().burns)
            rows.push_back(scenario.bodies.find(burn.body));
    const Exporter exporter(ephemeris, until, rows);
    // Without the Sun, the origin is no barycentre of the solar system.
    const Index centre = scenario.bodies.find("Sun") < 0 ? scenario.bodies.heaviest() : -1;
    std::string centreName = centre < 0 ? "Solar system barycenter" : plainName(scenario.bodies[centre].name);
    std::ranges::transform(centreName, centreName.begin(), [](char letter) { return std::toupper(letter); });
    const std::string now = formatUtc(today());
    file.write("CCSDS_OEM_VERS = 2.0\nCREATION_DATE = " + now.substr(0, now.size() - 1) + "\nORIGINATOR = ORRERY\n");
    constexpr int linesInStretch = 8;
    for (const Index row : rows) {
        const std::string name = plainName(scenario.bodies[row].name);
        exporter.forArcs(row, [&](Stretches arc) {
            std::string lines;
            double first = NAN, last = NAN;
            // A line's date is cut to the microsecond, and its state is of that very date, on this side of any jolt.
            const auto add = [&](double time) {
                const double date = std::round(1e6 * scenario.dateAt(time)) / 1e6,
                             margin = 1e-15 * std::abs(time) + 1e-12 * arc.front().length;
                if (date <= last)
                    return;
                const double inside =
                    std::max(arc.front().from + margin, std::min(scenario.timeAt(date), arc.back().to - margin));
                Motion motion = exporter.at(row, inside) - (centre < 0 ? Motion() : exporter.at(centre, inside));
                motion.position += motion.velocity * (date - scenario.dateAt(inside));
                lines += oemLine(date, motion);
                first = std::fmin(first, last = date);
            };
            for (const Ephemeris::Stretch& stretch : arc) {
                const int count =
                    static_cast<int>(std::ceil(linesInStretch * (stretch.to - stretch.from) / stretch.length - 1e-6));
                for (int k = 0, all = arc.size() == 1 ? linesInStretch : std::max(count, 1); k < all; ++k)
                    add(std::lerp(stretch.from, stretch.to, static_cast<double>(k) / all));
            }
            add(arc.back().to);
            file.write("\nMETA_START\nOBJECT_NAME = " + name + "\nOBJECT_ID = " + name + "\nCENTER_NAME = " +
                       centreName + "\nREF_FRAME = ICRF\nTIME_SYSTEM = TDB\nSTART_TIME = " + formatDate(first) +
                       "\nSTOP_TIME = " + formatDate(last) +
                       "\nINTERPOLATION = HERMITE\nINTERPOLATION_DEGREE = 7\nMETA_STOP\n\n" + lines);
        });
    }
}

} // namespace orrery
