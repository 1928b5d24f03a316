#include "core/services/horizons.h"

#include "core/formats/tables/import.h"

#include "core/base/dates.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <mutex>

namespace orrery {
namespace {

QUrl vectorQuery(const QString& baseUrl, QString target, double date) {
    QByteArray query = "format=json";
    const auto add = [&](const char* key, const QString& value) {
        query += "&" + QByteArray(key) + "=" + QUrl::toPercentEncoding("'" + value + "'");
    };
    add("COMMAND", target.remove(u'\'').simplified());
    for (const auto& [key, value] : {std::pair{"OBJ_DATA", "YES"},
                                     {"MAKE_EPHEM", "YES"},
                                     {"EPHEM_TYPE", "VECTORS"},
                                     {"CENTER", "500@0"},
                                     {"REF_PLANE", "ECLIPTIC"},
                                     {"REF_SYSTEM", "ICRF"},
                                     {"OUT_UNITS", "KM-S"},
                                     {"VEC_TABLE", "2"},
                                     {"VEC_CORR", "NONE"},
                                     {"CSV_FORMAT", "YES"}})
        add(key, value);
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

/// A planet's mass is that of its whole system unless the scenario lists its moons, and then its state should be too.
QString commandFor(const Scenario& scenario, Index row) {
    const std::string& name = scenario.bodies[row].name;
    const std::array planets{"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"};
    if (const auto* planet = std::ranges::find(planets, name); planet != planets.end()) {
        bool hasMoons = false;
        for (const Body& body : scenario.bodies)
            hasMoons |= body.parent == name && body.mass > 0;
        return QString::number(planet - planets.begin() + 1) + (hasMoons ? "99" : "");
    }
    static const QRegularExpression numbered(R"(^\(?(\d+)\)? [A-Za-z][a-z])");
    if (const auto match = numbered.match(qs(name)); match.hasMatch())
        return match.captured(1) + u';';
    return name == "Sun" ? "10" : name == "Moon" ? "301" : qs(name);
}

} // namespace

HorizonsAnswer askHorizons(const QString& baseUrl, const QString& target, double date, const Progress& progress) {
    static std::timed_mutex turn;
    std::unique_lock lock(turn, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        reportProgress(progress, 0);

    const QUrl url = vectorQuery(baseUrl, target, date);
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

Scenario addFromHorizons(const Scenario& scenario, const Table& table) {
    Scenario result = importTable(table, &scenario, false).scenario;
    Body& body = result.bodies.edit(result.bodies.size() - 1);
    if (const Index host = dominantBodyAt(scenario.bodies, scenario.bodies.state(), body.motion.position);
        host >= 0 && scenario.bodies[host].mass > body.mass)
        body.parent = scenario.bodies[host].name;
    return result;
}

std::vector<std::string> refreshFromHorizons(Scenario& scenario, const std::vector<Index>& rows, const QString& baseUrl,
                                             const Progress& progress) {
    std::vector<std::string> notes;
    std::map<Index, Motion> fresh; // applied at the end, so that a failure changes nothing
    const auto count = static_cast<double>(rows.size());
    for (double done = 0; const Index row : rows) {
        const Progress stage = stageOf(progress, done / count, (done + 1) / count);
        ++done;
        const QString name = qs(scenario.bodies[row].name);
        try {
            HorizonsAnswer answer =
                askHorizons(baseUrl, commandFor(scenario, row), scenario.dateAt(scenario.time), stage);
            if (std::ranges::count(answer.candidates, name, &HorizonsCandidate::name) == 1)
                answer =
                    askHorizons(baseUrl, std::ranges::find(answer.candidates, name, &HorizonsCandidate::name)->command,
                                scenario.dateAt(scenario.time), stage);
            if (!answer.table)
                throw Error(Core::tr("“%1” could mean several bodies.").arg(name.toStdString()));
            const Motion& motion = answer.table->records[0].body.motion;
            const auto factor = [&](Dimension of) { return answer.table->units.inSi(of) / scenario.units.inSi(of); };
            fresh[row] = {motion.position * factor(dimension::length), motion.velocity * factor(dimension::speed)};
        } catch (const Error& error) {
            if (error.cause() != Error::Cause::badInput)
                throw;
            notes.push_back(Core::tr("%1 is unchanged: %2").arg(name.toStdString(), error.what()));
        }
    }
    for (const auto& [row, motion] : fresh)
        placeBody(scenario, row, motion); // moons that were not refreshed stay with their planet
    for (const auto& [row, motion] : fresh) {
        Body& body = scenario.bodies.edit(row);
        body.motion = motion;
        body.editLook().source = "JPL Horizons";
        body.editLook().approximate = false;
    }
    return notes;
}

} // namespace orrery
