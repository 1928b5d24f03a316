#include "core/services/horizons.h"

#include "core/base/dates.h"
#include "core/formats/tables/designation.h"
#include "core/formats/tables/readers.h"
#include "core/studies/import/ephemeris.h"
#include "core/studies/import/import.h"
#include "core/studies/import/solar_system.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <mutex>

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

HorizonsAnswer askOnce(const QString& baseUrl, const QString& target, const QString& centre, double date,
                       const Progress& progress) {
    static std::timed_mutex turn;
    std::unique_lock lock(turn, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        reportProgress(progress, 0);

    const QUrl url = vectorQuery(baseUrl, target, centre, date);
    const QString cacheName =
        "horizons-" + QCryptographicHash::hash(url.toEncoded(), QCryptographicHash::Sha1).toHex() + ".json";
    const bool cached = QFileInfo::exists(cachePath(cacheName));
    const WebReply reply = cached
                               ? WebReply{200, QByteArray::fromStdString(readFile(cachePath(cacheName).toStdString()))}
                               : httpGet({url, {}}, progress);
    const QJsonObject root = QJsonDocument::fromJson(reply.body).object();
    const QString result = root[u"result"].toString();
    HorizonsAnswer answer{readHorizons(result.toStdString()), candidatesIn(result)};
    if (answer.table && answer.table->records.size() == 1) {
        if (std::abs(*answer.table->records[0].epoch - date) < 1)
            answer.table->records[0].epoch = date; // a Julian date is coarser than ours
        if (!cached)
            writeCache(cacheName, reply.body);
        return answer;
    }
    std::stable_partition(answer.candidates.begin(), answer.candidates.end(), [&](const HorizonsCandidate& candidate) {
        return candidate.name.compare(target.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (!answer.table && !answer.candidates.empty())
        return answer;
    if (result.contains(u"No matches found"))
        throw Error(Core::tr("Horizons knows no body called “%1”.").arg(excerpt(target.toStdString())));
    const QString reason = root[u"error"].toString(root[u"message"].toString(result.trimmed().section(u'\n', -1)));
    if (reason.isEmpty() || answer.table)
        throw Error(Core::tr("The reply of Horizons is malformed (status %1).").arg(reply.status),
                    Error::Cause::outside);
    throw Error(Core::tr("Horizons gives no state for “%1”: %2")
                    .arg(excerpt(target.toStdString()), reason.simplified().left(300).toStdString()),
                reply.status == 200 ? Error::Cause::badInput : Error::Cause::outside);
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
    const auto ask = [&](const QString& command) {
        return askOnce(baseUrl, command, centre, scenario.dateAt(scenario.time), progress);
    };
    HorizonsAnswer answer = ask(commandFor(name));
    if (std::ranges::count(answer.candidates, qs(name), &HorizonsCandidate::name) == 1)
        answer = ask(answer.candidates[0].command);
    if (!answer.table)
        throw Error(Core::tr("“%1” could mean several bodies.").arg(name));
    const Record& record = answer.table->records[0];
    if (centreId(record.body.parent) != centre || (record.fromBarycentre && centre != u"199" && centre != u"299"))
        throw Error(Core::tr("Horizons measures it from another centre than %1.").arg(scenario.bodies[anchor].name));
    const auto factor = [&](Dimension of) { return answer.table->units.inSi(of) / scenario.units.inSi(of); };
    return {record.body.motion.position * factor(dimension::length),
            record.body.motion.velocity * factor(dimension::speed)};
}

} // namespace

HorizonsAnswer askHorizons(const QString& baseUrl, const QString& target, double date, const Progress& progress) {
    HorizonsAnswer answer = askOnce(baseUrl, target, "10", date, stageOf(progress, 0, 0.3));
    if (!answer.table)
        return answer;
    findHosts(*answer.table, stageOf(progress, 0.3, 0.7));
    const std::string host = answer.table->records[0].body.parent;
    if (host == "Sun" || centreId(host).isEmpty())
        return answer;
    // A satellite's orbit is small beside the differences between ephemerides, so only Horizons' own host will do.
    HorizonsAnswer nearer = askOnce(baseUrl, target, centreId(host), date, stageOf(progress, 0.7, 1));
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
