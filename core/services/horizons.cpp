#include "core/services/horizons.h"

#include "core/base/dates.h"
#include "core/formats/tables/designation.h"
#include "core/formats/tables/readers.h"
#include "core/studies/import/ephemeris.h"
#include "core/studies/import/import.h"
#include "core/studies/import/solar_system.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace orrery {
namespace {

QUrl vectorQuery(const QString& baseUrl, QString target, const QString& centre, double date) {
    QByteArray query = "format=json";
    const auto add = [&](const char* key, const QString& value) {
        query += "&" + QByteArray(key) + "=" + QUrl::toPercentEncoding("'" + value + "'");
    };
    add("COMMAND", target.remove(u'\'').simplified());
    for (const auto& [key, value] : {std::pair{"OBJ_DATA", "YES"},
                                     {"MAKE_EPHEM", "YES"},
                                     {"EPHEM_TYPE", "VECTORS"},
                                     {"REF_PLANE", "ECLIPTIC"},
                                     {"REF_SYSTEM", "ICRF"},
                                     {"OUT_UNITS", "KM-S"},
                                     {"VEC_TABLE", "2"},
                                     {"VEC_CORR", "NONE"},
                                     {"CSV_FORMAT", "YES"}})
        add(key, value);
    add("CENTER", "500@" + centre);
    add("TLIST", QString::number(julianFromDate(date), 'f', 9));
    QUrl url(baseUrl);
    url.setQuery(QString::fromLatin1(query));
    return url;
}

/// Both kinds of list have a rule under their headings, and a number first on each line.
std::vector<HorizonsCandidate> candidatesIn(const QString& result) {
    static const QRegularExpression rule(R"(^\s*-{4,}\s+-{4,})"), entry(R"(^\s*(-?\d+)\s+(\S.*)$)");
    const bool major = result.contains(u"Multiple major-bodies match");
    std::vector<HorizonsCandidate> candidates;
    bool listing = false;
    for (const QString& line : result.split(u'\n')) {
        if (const auto match = entry.match(line); listing && match.hasMatch())
            candidates.push_back({match.captured(1) + (major ? "" : ";"),
                                  (major ? match.captured(2).left(35) : match.captured(2)).simplified()});
        listing |= line.contains(rule);
    }
    return major || result.contains(u"Matching small-bodies") ? candidates : std::vector<HorizonsCandidate>();
}

/// The body that a reply is about, as in "Juno (spacecraft) (-61)" or "3 Juno (A804 RA)".
struct RepliedBody {
    QString label;
    /// Of a planet, a moon or a spacecraft; empty for a small body.
    QString id;

    explicit RepliedBody(const QString& result) {
        static const QRegularExpression line(R"(Target body name\s*:([^{\n]*))"), number(R"(\((-?\d+)\)$)");
        label = line.match(result).captured(1).simplified();
        id = number.match(label).captured(1);
    }

    bool isNamed(const QString& name) const {
        return designationOf(label.toStdString()).name == lowered(name.simplified().toStdString());
    }
};

struct HorizonsReply : HorizonsAnswer {
    RepliedBody body;
};

/// Horizons takes a number that it does not know as the record of some other body.
void requireNumberAskedFor(const QString& target, const RepliedBody& body) {
    static const QRegularExpression number(R"(^\s*(-?\d{1,9})\s*(;?)\s*$)");
    const QRegularExpressionMatch asked = number.match(target);
    const int wanted = asked.captured(1).toInt();
    constexpr int firstCometRecord = 900'000; // from here on, a number is not the one in the body's name
    if (!asked.hasMatch() || wanted >= firstCometRecord ||
        (asked.capturedLength(2) == 0 && !body.id.isEmpty() && body.id.toInt() == wanted) ||
        designationOf(body.label.toStdString()).number == std::to_string(wanted))
        return;
    throw Error(Core::tr("Horizons was asked for “%1”, and answered for “%2”.")
                    .arg(excerpt(target.toStdString()), excerpt(body.label.toStdString())));
}

/// The reply has neither a table nor candidates if no body matches.
HorizonsReply askOnce(const QString& baseUrl, const QString& target, const QString& centre, double date,
                      const Progress& progress) {
    const WebReply reply = askJpl(
        vectorQuery(baseUrl, target, centre, date),
        [](const WebReply& one) { return one.body.contains("$$EOE") && QJsonDocument::fromJson(one.body).isObject(); },
        progress);
    const QJsonObject root = QJsonDocument::fromJson(reply.body).object();
    const QString result = root[u"result"].toString();
    HorizonsReply answer{{readHorizons(result.toStdString()), candidatesIn(result)}, RepliedBody(result)};
    if (answer.table && answer.table->records.size() == 1) {
        requireNumberAskedFor(target, answer.body);
        if (std::abs(*answer.table->records[0].epoch - date) < 1)
            answer.table->records[0].epoch = date; // a Julian date is coarser than ours
        return answer;
    }
    std::stable_partition(answer.candidates.begin(), answer.candidates.end(), [&](const HorizonsCandidate& candidate) {
        return candidate.name.compare(target.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (!answer.table && (!answer.candidates.empty() || result.contains(u"No matches found")))
        return answer;
    const QString reason = root[u"error"].toString(root[u"message"].toString(result.trimmed().section(u'\n', -1)));
    if (reason.isEmpty() || answer.table)
        throw Error(Core::tr("The reply of Horizons is malformed (status %1).").arg(reply.status),
                    Error::Cause::outside);
    throw Error(Core::tr("Horizons gives no state for “%1”: %2")
                    .arg(excerpt(target.toStdString()), reason.simplified().left(300).toStdString()),
                reply.status == 200 ? Error::Cause::badInput : Error::Cause::outside);
}

/// Horizons looks for a name first among planets, moons and spacecraft, and takes any part of theirs for a match. So
/// "Juno" gives the spacecraft, and "Eros" gives Kerberos. This asks for the small body too, and leaves in `command`
/// what finds the chosen one again.
HorizonsReply askByName(const QString& baseUrl, QString& command, const QString& centre, double date,
                        const Progress& progress) {
    static const QRegularExpression notAName(R"(^\s*-?\d+\s*$|[;=])");
    const QString name = command.simplified();
    HorizonsReply major = askOnce(baseUrl, command, centre, date, stageOf(progress, 0, 0.5));
    if (!major.table && major.candidates.empty())
        throw Error(Core::tr("Horizons knows no body called “%1”.").arg(excerpt(name.toStdString())));
    const bool settled = major.table ? major.body.id.isEmpty() || (major.body.isNamed(name) && !major.table->spacecraft)
                                     : major.candidates[0].command.endsWith(u';');
    if (settled || name.contains(notAName))
        return major;
    HorizonsReply small = askOnce(baseUrl, name + u';', centre, date, stageOf(progress, 0.5, 1));
    if (!small.table || !small.body.isNamed(name))
        return major;
    if (major.table && major.body.isNamed(name))
        major.candidates = {{major.body.id, major.body.label}};
    const bool hasNamesake =
        major.table ? major.body.isNamed(name)
                    : designationOf(major.candidates[0].name.toStdString()).name == lowered(name.toStdString());
    if (major.table && !hasNamesake) {
        command = name + u';';
        return small;
    }
    const bool moonFirst = !major.table && hasNamesake && !major.candidates[0].command.startsWith(u'-');
    major.candidates.insert(major.candidates.begin() + (moonFirst ? 1 : 0), {name + u';', small.body.label});
    major.table.reset();
    return major;
}

/// From 1 to 9, which is also the id of its system's barycentre; 0 for another body.
int planetNumber(const std::string& name) {
    const std::array planets{"mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune", "pluto"};
    const auto* planet = std::ranges::find(planets, designationOf(name).name);
    return planet == planets.end() ? 0 : static_cast<int>(planet - planets.begin()) + 1;
}

/// The id of the centre of the Sun, a planet or the Moon; empty for another body.
QString centreId(const std::string& name) {
    if (const int planet = planetNumber(name))
        return QString::number(100 * planet + 99);
    const std::string lower = lowered(name);
    return lower == "sun" ? "10" : lower == "moon" ? "301" : "";
}

/// A planet's mass may hold moons that the scenario does not list, so it is its system's barycentre that is asked for.
/// Without its semicolon, an asteroid's number would mean another body.
QString commandFor(const std::string& name) {
    if (const int planet = planetNumber(name))
        return QString::number(planet);
    if (const std::string number = designationOf(name).number; !number.empty())
        return qs(number) + u';';
    return centreId(name).isEmpty() ? qs(name) : centreId(name);
}

/// The body's state from `anchor`, in the scenario's units.
Motion askFrom(const Scenario& scenario, Index row, Index anchor, const QString& baseUrl, const Progress& progress) {
    const std::string& name = scenario.bodies[row].name;
    const QString centre = centreId(scenario.bodies[anchor].name);
    const double date = scenario.dateAt(scenario.time);
    QString command = commandFor(name);
    const bool byName = command == qs(name) && designationOf(name).number.empty();
    HorizonsReply answer = askByName(baseUrl, command, centre, date, progress);
    // Horizons gives an asteroid its number, so what came from there under a bare name is the moon or the spacecraft.
    const bool fromHorizons = scenario.bodies[row].look().source == "JPL Horizons";
    std::erase_if(answer.candidates, [&](const HorizonsCandidate& one) {
        return designationOf(one.name.toStdString()).name != lowered(name) ||
               (one.command.endsWith(u';') && (fromHorizons || centre != u"10"));
    });
    if (answer.candidates.size() == 1)
        answer = askOnce(baseUrl, answer.candidates[0].command, centre, date, progress);
    if (!answer.table)
        throw Error(Core::tr("“%1” could mean several bodies.").arg(name));
    const auto parts = [](const QString& text) {
        return text.toLower().split(QRegularExpression("[ /()]"), Qt::SkipEmptyParts);
    };
    if (byName && !std::ranges::all_of(parts(qs(name)),
                                       [&](const QString& part) { return parts(answer.body.label).contains(part); }))
        throw Error(Core::tr("Horizons was asked for “%1”, and answered for “%2”.")
                        .arg(excerpt(name), excerpt(answer.body.label.toStdString())));
    const Record& record = answer.table->records[0];
    if (centreId(record.body.parent) != centre || (record.fromBarycentre && centre != u"199" && centre != u"299"))
        throw Error(Core::tr("Horizons measures it from another centre than %1.").arg(scenario.bodies[anchor].name));
    const auto factor = [&](Dimension of) { return answer.table->units.inSi(of) / scenario.units.inSi(of); };
    return {record.body.motion.position * factor(dimension::length),
            record.body.motion.velocity * factor(dimension::speed)};
}

} // namespace

HorizonsAnswer askHorizons(const QString& baseUrl, const QString& target, double date, const Progress& progress) {
    QString command = target;
    HorizonsAnswer answer = askByName(baseUrl, command, "10", date, stageOf(progress, 0, 0.3));
    if (!answer.table)
        return answer;
    findHosts(*answer.table, stageOf(progress, 0.3, 0.7));
    const std::string host = answer.table->records[0].body.parent;
    if (host == "Sun" || centreId(host).isEmpty())
        return answer;
    // A satellite's orbit is small beside the differences between ephemerides, so only Horizons' own host will do.
    HorizonsAnswer nearer = askOnce(baseUrl, command, centreId(host), date, stageOf(progress, 0.7, 1));
    if (!nearer.table || nearer.table->records[0].body.parent != host)
        return answer;
    nearer.table->records[0].hostUnknown = false;
    return nearer;
}

Scenario addFromHorizons(const Scenario& scenario, const Table& table, const Progress& progress) {
    const Body& body = table.records.at(0).body;
    if (KnownBodies(scenario.bodies).find(body.name, body.parent) >= 0)
        throw Error(
            Core::tr("“%1” is in the scenario already. Refresh it to get its state from Horizons.").arg(body.name));
    return importTable(table, &scenario, false, progress).scenario;
}

std::vector<std::string> refreshFromHorizons(Scenario& scenario, const std::vector<Index>& rows, const QString& baseUrl,
                                             const Progress& progress) {
    struct Fresh {
        Index row, anchor, depth;
        Motion motion;
    };
    std::vector<Fresh> fresh; // applied at the end, so that a failure changes nothing
    std::vector<std::string> notes;
    const std::vector<Index> hosts = hostRows(scenario);
    const auto count = static_cast<double>(rows.size());
    for (double done = 0; const Index row : rows) {
        const Progress stage = stageOf(progress, done / count, (done + 1) / count);
        ++done;
        Index anchor = -1, depth = 0;
        for (Index up = hosts[row]; up >= 0; up = hosts[up], ++depth)
            if (anchor < 0 && !centreId(scenario.bodies[up].name).isEmpty())
                anchor = up;
        try {
            if (anchor < 0)
                throw Error(depth == 0 ? Core::tr("the others are placed from it.")
                                       : Core::tr("it orbits neither the Sun nor a planet."));
            fresh.push_back({row, anchor, depth, askFrom(scenario, row, anchor, baseUrl, stage)});
        } catch (const Error& error) {
            if (error.cause() != Error::Cause::badInput)
                throw;
            notes.push_back(Core::tr("%1 is unchanged: %2").arg(scenario.bodies[row].name, error.what()));
        }
    }
    BodyList& bodies = scenario.bodies;
    std::ranges::stable_sort(fresh, {}, &Fresh::depth);
    for (const Fresh& body : fresh) {
        placeBody(scenario, body.row, bodies[body.anchor].motion + body.motion); // its moons go along
        bodies.edit(body.row).editLook().source = "JPL Horizons";
        bodies.edit(body.row).editLook().approximate = false;
    }
    for (const Fresh& body : fresh) // only now are the moons where they balance their planet
        if (const Motion own = bodies[body.row].motion; planetNumber(bodies[body.row].name) != 0)
            placeBody(scenario, body.row, own + (own - barycentreOfSystem(bodies, body.row)));
    return notes;
}

} // namespace orrery
