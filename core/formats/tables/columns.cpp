#include "core/formats/tables/columns.h"

#include "core/base/error.h"

#include <algorithm>
#include <unordered_map>

namespace orrery {
namespace {

Field fieldSpelled(std::string_view header) {
    static const auto bySpelling = [] {
        std::unordered_map<std::string, Field> all;
        for (const FieldInfo& info : fields())
            for (const std::string& spelling : info.spellings)
                all.emplace(spelling, info.field);
        return all;
    }();
    std::string word = squeezed(header);
    for (const std::string_view filler : {"orbital", "osculating", "ofthe"})
        if (const std::size_t at = word.find(filler); at != std::string::npos)
            word.replace(at, filler.size(), filler == "ofthe" ? "of" : "");
    const auto found = bySpelling.find(word);
    if (found == bySpelling.end())
        return Field::ignored;
    return found->second == Field::radius && squeezed(header) != word ? Field::ignored : found->second;
}

bool measures(const std::string& unit, Field field) {
    return orrery::measures(unit, infoOf(field).dimension);
}

/// The header's name, apart from its unit.
std::string_view nameIn(std::string_view header) {
    const std::string word = squeezed(header);
    const bool homonym = word == "omegadeg" || word == "omegarad" || word == "mdeg" || word == "mrad";
    return trimmed(header.substr(0, header.find_first_of(homonym ? "_ " : "([")));
}

Column recognise(std::string header) {
    for (const auto& [wide, plain] : {std::pair<std::string_view, const char*>{"（", "("}, {"）", ")"}})
        if (const std::size_t at = header.find(wide); at != std::string::npos) // as Japanese keyboards type them
            header.replace(at, wide.size(), plain);
    Column column{header, fieldSpelled(nameIn(header)), ""};
    if (const std::size_t open = header.find_first_of("(["); open != std::string::npos)
        column.unit = trimmed(std::string_view(header).substr(open + 1, header.find_last_of(")]") - open - 1));
    else if (const std::string_view name = nameIn(header); name != trimmed(header))
        column.unit = squeezed(header).substr(squeezed(name).size());
    for (std::size_t cut = 0; column.field == Field::ignored && (cut = header.find_first_of("_ /", cut + 1)) <
                                                                    std::min<std::size_t>(header.size(), 40);) {
        const Field field = fieldSpelled(header.substr(0, cut));
        if (field == Field::ignored)
            continue;
        std::string unit = header.substr(cut + 1);
        if (!measures(unit, field))
            std::ranges::replace(unit, '_', '/');
        if ((field == Field::mass || field == Field::radius) && unit.size() > 2 && !measures(unit, field))
            unit.insert(0, field == Field::mass ? "M" : "R"); // as in mass_earth and radius_jup
        if (measures(unit, field))
            column = {header, field, unit};
    }
    if (column.field != Field::ignored && infoOf(column.field).dimension == dimension::none &&
        (column.field != Field::e || column.unit == "-"))
        column.unit.clear();
    return column;
}

/// "M" is a mass or a mean anomaly, "omega" either of two angles, and "Q" either apsis. The unit, the other columns or
/// the case decide.
void settleHomonyms(std::vector<Column>& columns) {
    const bool orbits = hasField(columns, Field::a) || hasField(columns, Field::q);
    const auto count = [&](const char* word) {
        return std::ranges::count_if(columns, [&](const Column& c) { return squeezed(nameIn(c.header)) == word; });
    };
    const auto others = [&](const Column& self, Field field) {
        return std::ranges::any_of(columns, [&](const Column& c) { return &c != &self && c.field == field; });
    };
    for (Column& column : columns) {
        const std::string_view name = nameIn(column.header);
        if (squeezed(name) == "m" && orbits) {
            const bool hasMass = others(column, Field::mass) || others(column, Field::gm);
            const bool hasPhase = others(column, Field::meanAnomaly) || others(column, Field::trueAnomaly) ||
                                  others(column, Field::meanLongitude);
            const bool anomaly = !column.unit.empty() ? measures(column.unit, Field::meanAnomaly)
                                 : count("m") == 2    ? name == "M"
                                                      : hasMass || (!hasPhase && name == "M");
            if (anomaly)
                column.field = Field::meanAnomaly;
            else if (column.unit.empty() && !hasPhase && count("m") == 1)
                column.unit = "?";
        }
        if (name == "Q" && std::ranges::any_of(columns, [](const Column& c) {
                return nameIn(c.header) == "e" || nameIn(c.header) == "q";
            })) {
            if (others(column, Field::a) || others(column, Field::q))
                column.field = Field::ignored;
            else
                column.unit = "?";
        }
        if (squeezed(name) == "omega" &&
            (count("omega") == 2
                 ? name.starts_with('O')
                 : others(column, Field::peri) || (!others(column, Field::node) && name.starts_with('O'))))
            column.field = Field::node;
    }
}

/// Beside x and y, and with no orbit to belong to, u, v and w are the velocity, and other elements mean nothing.
void settleStateVectors(std::vector<Column>& columns) {
    if (!hasField(columns, Field::x) || hasField(columns, Field::a) || hasField(columns, Field::q))
        return;
    const bool needsVelocity = !hasField(columns, Field::vx);
    for (Column& column : columns) {
        if (column.field >= Field::apoapsis && column.field <= Field::periapsisDate)
            column.field = Field::ignored;
        for (const auto& [word, field] : {std::pair{"u", Field::vx}, {"v", Field::vy}, {"w", Field::vz}})
            if (needsVelocity && squeezed(nameIn(column.header)) == word)
                column = {column.header, field, recognise("vx" + column.header.substr(1)).unit};
    }
}

/// H and G are a magnitude only for a body on an orbit. Elsewhere "h" may be a height, and "g" a gravity or a colour.
void settleMagnitudes(std::vector<Column>& columns) {
    const bool orbits = hasField(columns, Field::a) || hasField(columns, Field::q);
    const auto isH = [&](const Column& column) {
        const std::string_view name = nameIn(column.header);
        return column.field == Field::absoluteMagnitude && (name.size() > 1 || (name == "H" && orbits));
    };
    const bool hasH = std::ranges::any_of(columns, isH);
    for (Column& column : columns)
        if (column.field == Field::absoluteMagnitude
                ? !isH(column)
                : column.field == Field::magnitudeSlope && (!hasH || nameIn(column.header) == "g"))
            column.field = Field::ignored;
}

bool hasColumn(const std::vector<Column>& columns, std::string_view word) {
    return std::ranges::any_of(columns, [&](const Column& column) { return squeezed(column.header) == word; });
}

/// JPL's small-body exports name no units, and have several columns for one thing.
void applySmallBodyConventions(std::vector<Column>& columns) {
    if (!isSmallBodyExport(columns))
        return;
    for (Column& column : columns) {
        const std::string word = squeezed(column.header);
        if (word == "pdes" && !hasColumn(columns, "fullname"))
            column.field = Field::name;
        if (word == "name" && (hasColumn(columns, "fullname") || hasColumn(columns, "pdes")))
            column.field = Field::ignored;
        for (const Field push : {Field::radialPush, Field::transversePush, Field::normalPush})
            if (word == lowered(infoOf(push).label))
                column = {column.header, push, "au/d^2"};
        if (!column.unit.empty())
            continue;
        if (column.field == Field::a || column.field == Field::q)
            column.unit = "au";
        if (column.field == Field::diameter)
            column.unit = "km";
        if (column.field == Field::gm)
            column.unit = "km^3/s^2";
    }
}

/// Of several columns that give a date, the first is enough, and beside an eccentricity the apoapsis adds nothing.
void dropRepeats(std::vector<Column>& columns) {
    for (Column& column : columns)
        if (column.field == Field::apoapsis && hasField(columns, Field::e))
            column.field = Field::ignored;
    for (const Field field : {Field::epoch, Field::periapsisDate}) {
        bool seen = false;
        for (Column& column : columns)
            if (column.field == field && std::exchange(seen, true))
                column.field = Field::ignored;
    }
}

/// What a user's word for a column means. It is recognised among the others, which settle what "M" or "w" is.
Column meant(const Column& old, const Column& recognised) {
    const std::string word = squeezed(nameIn(recognised.header));
    if (recognised.field == Field::ignored && !word.empty() && word != "ignore" && word != "id") {
        std::vector<std::string> known{"ignore"};
        for (const FieldInfo& info : fields())
            if (!info.spellings.empty())
                known.push_back(info.spellings.front());
        const Field alone = recognise(recognised.header).field;
        if (alone == Field::ignored)
            throw Error(Core::tr("“%1” is nothing that a column can hold.").arg(excerpt(recognised.header)) + " " +
                        suggestion(word, known));
        return {old.header, alone, recognised.unit, true};
    }
    const std::string ownUnit = recognise(old.header).unit;
    const bool keepsUnit = recognised.unit.empty() && measures(ownUnit, recognised.field);
    return {old.header, recognised.field, keepsUnit ? ownUnit : recognised.unit, true};
}

} // namespace

std::string squeezed(std::string_view header) {
    std::string word = lowered(header);
    std::erase_if(word, [](char letter) { return std::string_view(" _-.#'").find(letter) != std::string_view::npos; });
    return word;
}

bool measures(std::string_view unit, Dimension dimension) {
    try {
        parseUnit(unit, dimension);
        return true;
    } catch (const Error&) {
        return false;
    }
}

const std::vector<FieldInfo>& fields() {
    using namespace dimension;
    const auto axis = [](Field field, const std::string& x) {
        return FieldInfo{
            field, x, length, {x, "pos" + x, "position" + x, x + "position", x + "pos", "r" + x, "p" + x, x + "0"}};
    };
    const auto rate = [](Field field, const std::string& x) {
        return FieldInfo{
            field,
            "v" + x,
            speed,
            {"v" + x, "vel" + x, "velocity" + x, x + "velocity", x + "vel", x + "dot", "speed" + x, "v" + x + "0"}};
    };
    static const std::vector<FieldInfo> all{
        {Field::ignored, Core::tr("Ignore"), none, {}},
        {Field::name,
         Core::tr("Name"),
         none,
         {"name", "body", "bodyname", "object", "objectname", "designation", "fullname", "planet", "label", "nom"}},
        {Field::parent,
         Core::tr("Parent"),
         none,
         {"parent", "primary", "centre", "center", "host", "orbits", "around", "centralbody", "star", "hoststar"}},
        {Field::mass, Core::tr("Mass"), mass, {"mass", "m", "masse"}},
        {Field::gm, "GM", gm, {"gm", "mu", "μ"}},
        {Field::radius, Core::tr("Radius"), length, {"radius", "meanradius", "rayon"}},
        {Field::diameter, Core::tr("Diameter"), length, {"diameter", "diam"}},
        axis(Field::x, "x"),
        axis(Field::y, "y"),
        axis(Field::z, "z"),
        rate(Field::vx, "x"),
        rate(Field::vy, "y"),
        rate(Field::vz, "z"),
        {Field::a, Core::tr("Semi-major axis"), length, {"a", "sma", "semimajoraxis", "semimajor", "demigrandaxe"}},
        {Field::q,
         Core::tr("Periapsis distance"),
         length,
         {"q", "qr", "periheliondistance", "periapsisdistance", "perihelion", "periapsis"}},
        {Field::apoapsis,
         Core::tr("Apoapsis distance"),
         length,
         {"apoapsis", "aphelion", "apoapsisdistance", "apheliondistance"}},
        {Field::e, Core::tr("Eccentricity"), none, {"e", "ec", "ecc", "eccentricity", "excentricité"}},
        {Field::i, Core::tr("Inclination"), angle, {"i", "in", "inc", "incl", "inclination", "inclinaison"}},
        {Field::node,
         Core::tr("Ascending node"),
         angle,
         {"node", "om", "raan", "lan", "Ω", "ascendingnode", "longascnode", "longofascnode", "ascnode", "longnode",
          "longitudeofascendingnode", "longitudeofnode", "ascnodelongitude", "bigomega"}},
        {Field::peri,
         Core::tr("Argument of periapsis"),
         angle,
         {"peri", "w", "omega", "ω", "aop", "argofperihelion", "argofperiapsis", "argp", "argperi", "argperiapsis",
          "argumentofperiapsis", "argumentofperihelion", "argofperi", "argperihelion", "perihelionarg",
          "argumentofpericenter", "argumentofpericentre", "smallomega"}},
        {Field::periLongitude,
         Core::tr("Longitude of periapsis"),
         angle,
         {"varpi", "pomega", "ϖ", "longperi", "longitudeofperihelion", "longitudeofperiapsis"}},
        {Field::meanAnomaly, Core::tr("Mean anomaly"), angle, {"ma", "m0", "meananomaly", "meananom"}},
        {Field::trueAnomaly, Core::tr("True anomaly"), angle, {"f", "nu", "ta", "ν", "trueanomaly"}},
        {Field::meanLongitude, Core::tr("Mean longitude"), angle, {"l", "meanlongitude", "lambda"}},
        {Field::periapsisDate,
         Core::tr("Date of periapsis"),
         none,
         {"tp", "tpcal", "tperi", "timeofperiapsis", "timeofperihelion"}},
        {Field::radialPush, "A1", acceleration, {}},
        {Field::transversePush, "A2", acceleration, {}},
        {Field::normalPush, "A3", acceleration, {}},
        {Field::epoch,
         Core::tr("Epoch"),
         none,
         {"epoch", "epochjd", "epochmjd", "epochcal", "date", "jd", "jdtdb", "mjd"}},
        {Field::absoluteMagnitude, Core::tr("Absolute magnitude"), none, {"h", "hmag", "absolutemagnitude", "absmag"}},
        {Field::magnitudeSlope, Core::tr("Slope of the magnitude"), none, {"g", "gslope", "slopeparameter"}},
        {Field::time, Core::tr("Time"), dimension::time, {"time"}}};
    return all;
}

std::vector<Column> recogniseColumns(std::span<const std::string> headers) {
    std::vector<Column> columns;
    for (const std::string& header : headers.first(std::min<std::size_t>(headers.size(), 500)))
        columns.push_back(recognise(header));
    settleHomonyms(columns);
    settleStateVectors(columns);
    settleMagnitudes(columns);
    applySmallBodyConventions(columns);
    dropRepeats(columns);
    return columns;
}

void applyMeanings(std::vector<Column>& columns, const std::vector<std::string>& meanings) {
    const auto byHeader = [](const std::string& meaning) { return meaning.find('=') != std::string::npos; };
    if (!meanings.empty() && std::ranges::none_of(meanings, byHeader)) {
        if (meanings.size() != columns.size())
            throw Error(Core::tr("%1 columns are named, but the table has %2. Write “ignore” for one to pass over.")
                            .arg(meanings.size(), columns.size()));
        const std::vector<Column> recognised = recogniseColumns(meanings);
        for (std::size_t c = 0; c < columns.size(); ++c)
            columns[c] = meant(columns[c], recognised[c]);
        return;
    }
    for (const std::string& meaning : meanings) {
        const std::size_t sign = meaning.rfind('=');
        const std::string header = squeezed(meaning.substr(0, sign));
        const auto column = std::ranges::find_if(columns, [&](const Column& c) {
            return squeezed(c.header) == header || squeezed(nameIn(c.header)) == header;
        });
        if (column == columns.end() || !byHeader(meaning))
            throw Error(Core::tr("“%1” does not have the form HEADER=MEANING, with a header of this table.")
                            .arg(excerpt(meaning)));
        *column = meant(*column, recognise(meaning.substr(sign + 1)));
    }
}

bool isSmallBodyExport(const std::vector<Column>& columns) {
    return hasColumn(columns, "spkid") || hasColumn(columns, "pdes") || hasColumn(columns, "tpcal") ||
           hasColumn(columns, "epochcal") ||
           (hasColumn(columns, "om") && hasColumn(columns, "w") &&
            (hasColumn(columns, "fullname") || hasColumn(columns, "tp")));
}

bool hasField(const std::vector<Column>& columns, Field field) {
    return std::ranges::count(columns, field, &Column::field) > 0;
}

bool placesBodies(const std::vector<Column>& columns) {
    return hasField(columns, Field::x) || hasField(columns, Field::a) || hasField(columns, Field::q);
}

void validateColumns(const std::vector<Column>& columns) {
    for (const Column& column : columns) {
        if (column.field == Field::ignored)
            continue;
        locating([&] { return Core::tr("column “%1”").arg(excerpt(column.header)); },
                 [&] {
                     if (column.unit == "?" && column.field == Field::q)
                         throw Error(Core::tr("this could be the periapsis or the apoapsis. Name a periapsis “q”; for "
                                              "an apoapsis, give “a” instead."));
                     if (column.unit == "?")
                         throw Error(Core::tr("this could be the mass or the mean anomaly. Name it “mass” or “ma”."));
                     if (std::ranges::count(columns, column.field, &Column::field) > 1)
                         throw Error(Core::tr("another column also gives “%1”.").arg(infoOf(column.field).label));
                     if (!column.unit.empty())
                         parseUnit(column.unit, infoOf(column.field).dimension);
                 });
    }
    using F = Field;
    for (const auto& [given, needed] : {std::pair{F::x, F::y},
                                        {F::y, F::x},
                                        {F::z, F::x},
                                        {F::vx, F::vy},
                                        {F::vy, F::vx},
                                        {F::vz, F::vx},
                                        {F::vx, F::x}})
        if (hasField(columns, given) && !hasField(columns, needed))
            throw Error(
                Core::tr("there is a column for %1, but none for %2.").arg(infoOf(given).label, infoOf(needed).label));
}

} // namespace orrery
