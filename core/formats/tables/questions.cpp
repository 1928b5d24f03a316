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
    const bool julianDates = std::ranges::all_of(figures, [](double figure) { return figure > 2e6 && figure < 3e6; });
    if (lacks({Field::epoch}) && mentionsAny(header, {"epoch", "époque", "元期"}))
        return Field::epoch;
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
    if (angles[3].second && julianDates)
        return Field::periapsisDate;
    for (std::size_t k = 0; k < angles.size(); ++k)
        if (angles[k].second && named[k])
            return angles[k].first;
    // A table that goes beyond the inclination means to give all four angles, under whatever names.
    const bool oriented = !angles[1].second || !angles[2].second || !angles[3].second;
    const bool bareAngle =
        oriented && column.unit.empty() &&
        std::ranges::count(std::array{"", "id", "no", "number", "index", "h", "g", "p"}, header) == 0 &&
        std::ranges::all_of(figures, [](double figure) { return std::abs(figure) <= 360; });
    for (const auto& [field, lacking] : angles)
        if (lacking && (bareAngle || measures(column.unit, dimension::angle) || header.ends_with("deg")))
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
    std::vector<std::pair<const Record*, Motion>> absurd;
    std::size_t judged = 0;
    for (const Record& record : sample) {
        if (&record == own || record.central || gm == 0 || (record.orbit && !(own && own->central)))
            continue;
        ++judged;
        if (record.orbit) { // only the star's mass can be wrong, and then one turn outlasts the universe
            const double size = std::abs(record.orbit->a.value_or(record.orbit->q.value_or(0)));
            const double speed = std::sqrt(gm / table.units.inSi(dimension::gm) / size);
            if (size / speed * table.units.inSi(dimension::time) > 1e10 * si::year)
                absurd.emplace_back(&record, Motion{{size, 0, 0}, {0, speed, 0}});
            continue;
        }
        const Motion motion = attractorOf(record.body, table.units).motion - centre.motion;
        const double distance = motion.position.norm();
        const double virial =
            motion.velocity.squaredNorm() * distance / (si::gravitationalConstant * crowd); // 1 on a circle
        if (distance < surface || (record.body.motion.velocity != Vec3::Zero() && (virial > 1e5 || virial < 1e-5)))
            absurd.emplace_back(&record, record.body.motion);
    }
    if (2 * absurd.size() <= judged)
        return;
    const auto& [first, motion] = absurd[0];
    throw Error(Core::tr("read in SI, “%1” is at %2 and moves at %3 about a mass of %4, which makes no physical sense. "
                         "Give the units: in the header, in the preview, or with --units, as in au,d,Msun or nbody. "
                         "--units si keeps the figures as they are.")
                    .arg(excerpt(first->body.name),
                         formatQuantity(motion.position.norm(), dimension::length, table.units),
                         formatQuantity(motion.velocity.norm(), dimension::speed, table.units),
                         formatQuantity(centre.mass, dimension::mass, Units())));
}

} // namespace orrery
