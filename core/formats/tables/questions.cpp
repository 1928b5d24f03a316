#include "core/formats/tables/questions.h"

#include "core/formats/tables/layout.h"

namespace orrery {
namespace {

bool mentionsAny(const std::string& header, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(stems, [&](std::string_view stem) { return header.find(stem) != std::string::npos; });
}

/// The figures of a column in the first rows; none if any cell holds something else.
std::vector<double> sampleOf(const Table& table, std::size_t column) {
    std::vector<double> figures;
    for (const std::vector<std::string>& row : table.sample) {
        if (column >= row.size() || row[column].size() <= (row[column].starts_with('-') ? 1U : 0U))
            continue;
        const auto figure =
            looseNumber(row[column].substr(0, std::min(row[column].find(' ', 1), row[column].find("°"))));
        if (!figure)
            return {};
        figures.push_back(*figure);
    }
    return figures;
}

/// What the column might hold, by its header, its unit or its figures.
Field suspectedField(const Table& table, std::size_t c) {
    const auto lacks = [&](std::initializer_list<Field> any) {
        return std::ranges::none_of(any, [&](Field field) { return hasField(table.columns, field); });
    };
    const Column& column = table.columns[c];
    const std::string header = squeezed(column.header);
    const std::vector<double> figures = sampleOf(table, c);
    if (std::ranges::all_of(figures, [](double figure) { return figure == 0; }) ||
        mentionsAny(header, {"sigma", "err", "uncert", "albedo", "density", "gravity", "mag", "moid", "rms", "flatten",
                             "tilt", "obliq", "ratio", "period", "période", "colo", "pressure", "temp"}))
        return Field::ignored;
    if (lacks({Field::mass, Field::gm}) && mentionsAny(header, {"mass", "質量"}))
        return Field::mass;
    if (lacks({Field::a, Field::q}))
        return lacks({Field::vx}) && mentionsAny(header, {"vel", "speed", "vitesse", "速度"}) ? Field::vx
                                                                                              : Field::ignored;
    const std::array<std::pair<Field, bool>, 4> angles{
        {{Field::i, lacks({Field::i})},
         {Field::node, lacks({Field::node})},
         {Field::peri, lacks({Field::peri, Field::periLongitude})},
         {Field::meanAnomaly,
          lacks({Field::meanAnomaly, Field::trueAnomaly, Field::meanLongitude, Field::periapsisDate})}}};
    const std::array named{mentionsAny(header, {"inc", "neig", "傾斜"}),
                           mentionsAny(header, {"node", "asc", "nœud", "noeud", "knoten", "昇交点"}),
                           mentionsAny(header, {"peri", "péri", "arg", "omega", "引数"}),
                           mentionsAny(header, {"anom", "phase", "long", "passage", "近点角"})};
    for (std::size_t k = 0; k < angles.size(); ++k)
        if (angles[k].second && named[k])
            return angles[k].first;
    for (const auto& [field, lacking] : angles)
        if (lacking && (measures(column.unit, dimension::angle) || header.ends_with("deg")))
            return field;
    const bool fractions = std::ranges::all_of(figures, [](double figure) { return figure >= 0 && figure < 1; });

    return lacks({Field::e, Field::apoapsis}) &&
                   ((fractions && column.unit.size() < 2) || mentionsAny(header, {"ecc", "exc", "aph", "apo"}))
               ? Field::e
               : Field::ignored;
}

/// The body that the states should be bound to, in SI.
struct Attractor {
    double mass = 0, radius = 0;
    Motion motion;
};

Attractor attractorOf(const Body& body, const Units& units) {
    const double length = units.inSi(dimension::length);
    return {body.mass * units.inSi(dimension::mass),
            body.radius * length,
            {body.motion.position * length, body.motion.velocity * units.inSi(dimension::speed)}};
}

} // namespace

void questionUnusedColumns(Table& table) {
    std::string question;
    for (std::size_t c = 0; c < table.columns.size(); ++c) {
        Column& column = table.columns[c];
        const Field field = column.field == Field::ignored && !column.confirmed && !isSmallBodyExport(table.columns)
                                ? suspectedField(table, c)
                                : Field::ignored;
        column.doubtful = field != Field::ignored;
        if (column.doubtful && question.empty())
            question =
                Core::tr("the column “%1” is not used, but may hold what the table lacks: %2. Say what it holds: "
                         "in the preview, or with --columns \"%1=%3\" or --columns \"%1=ignore\".")
                    .arg(excerpt(column.header), infoOf(field).label, infoOf(field).spellings.front());
    }
    if (!question.empty())
        throw Error(question);
}

void questionScale(const Table& table, const Scenario* onto) {
    if (!table.unitsAssumed || table.records.empty())
        return;
    const auto heaviest = std::ranges::max_element(table.records, {}, [](const Record& r) { return r.body.mass; });
    Attractor centre = attractorOf(heaviest->body, table.units);
    const Record* own = &*heaviest;
    if (onto && !onto->bodies.empty() && !onto->units.isDimensionless())
        if (const Attractor other = attractorOf(onto->bodies[onto->bodies.heaviest()], onto->units);
            other.mass > centre.mass) {
            centre = {other.mass, other.radius, {}}; // heliocentric figures lie about the origin, wherever the Sun is
            own = nullptr;
        }
    const double gm = si::gravitationalConstant * centre.mass;
    const double surface = std::max(centre.radius, 2 * gm / squared(si::lightSpeed));
    const auto sample = std::span(table.records).first(std::min<std::size_t>(table.records.size(), 1000));
    double crowd = centre.mass; // in a cluster, the heaviest body is a small part of the pull
    for (const Record& record : table.records)
        crowd += &record == own ? 0 : record.body.mass * table.units.inSi(dimension::mass);
    std::vector<const Record*> absurd;
    std::size_t judged = 0;
    for (const Record& record : sample) {
        if (&record == own || record.orbit || record.central || gm == 0)
            continue;
        const Motion motion = attractorOf(record.body, table.units).motion - centre.motion;
        const double distance = motion.position.norm();
        const double virial =
            motion.velocity.squaredNorm() * distance / (si::gravitationalConstant * crowd); // 1 on a circle
        ++judged;
        if (distance < surface || (record.body.motion.velocity != Vec3::Zero() && (virial > 1e5 || virial < 1e-5)))
            absurd.push_back(&record);
    }
    if (2 * absurd.size() <= judged)
        return;
    const Body& body = absurd[0]->body;
    throw Error(Core::tr("read in SI, “%1” is at %2 and moves at %3 about a mass of %4, which makes no physical sense. "
                         "Give the units: in the header, in the preview, or with --units, as in au,d,Msun or nbody. "
                         "--units si keeps the figures as they are.")
                    .arg(excerpt(body.name),
                         formatQuantity(body.motion.position.norm(), dimension::length, table.units),
                         formatQuantity(body.motion.velocity.norm(), dimension::speed, table.units),
                         formatQuantity(centre.mass, dimension::mass, Units())));
}

} // namespace orrery
