#include "ui/document/work.h"

#include "core/formats/scenario_file.h"
#include "core/model/properties.h"
#include "ui/document/scenario_kind.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace orrery {
namespace {

using Numbers = std::vector<double>;

// What a record holds at most, so that a saved run stays a few megabytes larger than its bodies.
constexpr Index mostRecordedStates = 100'000, mostRecordedSamples = 2000, mostLegBodies = 100'000;

void requireSound(bool sound) {
    if (!sound)
        throw Error(Ui::tr("it is damaged.").toStdString());
}

/// Little-endian doubles in Base64, since JSON has no NaN.
QString packedNumbers(const Numbers& numbers) {
    QByteArray bytes(std::ssize(numbers) * 8, 0);
    if (!numbers.empty()) // an empty list has a null pointer, which memcpy may not be given
        qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), bytes.data());
    return QString::fromLatin1(bytes.toBase64());
}

Numbers unpackedNumbers(const QJsonValue& json) {
    const QByteArray bytes = QByteArray::fromBase64(json.toString().toLatin1());
    Numbers numbers(bytes.size() / 8);
    if (!numbers.empty())
        qFromLittleEndian<quint64>(bytes.data(), std::ssize(numbers), numbers.data());
    return numbers;
}

/// One description of each record, below, serves to write it and to read it.
class Filer {
public:
    Filer() = default;
    explicit Filer(const QJsonValue& json) : m_json(json.toObject()), m_reads(true) {}

    const QJsonObject& json() const { return m_json; }

    template <class Field>
    Filer& operator()(const char* key, Field& field) {
        if (m_reads)
            read(std::as_const(m_json)[key], field);
        else
            m_json[key] = written(field);
        return *this;
    }

private:
    static QJsonValue written(double number) { return number; }
    static QJsonValue written(int number) { return number; }
    static QJsonValue written(std::optional<double> number) { return number ? QJsonValue(*number) : QJsonValue(); }
    static QJsonValue written(std::string& text) { return qs(text); }
    static QJsonValue written(Numbers& numbers) { return packedNumbers(numbers); }
    template <class Item>
    static QJsonValue written(std::vector<Item>& items) {
        QJsonArray array;
        for (Item& item : items)
            array << written(item);
        return array;
    }
    template <class Record>
    static QJsonValue written(Record& record) {
        Filer inner;
        inner.file(record);
        return inner.m_json;
    }

    static void read(const QJsonValue& json, double& number) { number = json.toDouble(NAN); }
    static void read(const QJsonValue& json, int& number) { number = json.toInt(); }
    static void read(const QJsonValue& json, std::optional<double>& number) {
        number = json.isDouble() ? std::optional(json.toDouble()) : std::nullopt;
    }
    static void read(const QJsonValue& json, std::string& text) { text = json.toString().toStdString(); }
    static void read(const QJsonValue& json, Numbers& numbers) { numbers = unpackedNumbers(json); }
    template <class Item>
    static void read(const QJsonValue& json, std::vector<Item>& items) {
        for (const QJsonArray array = json.toArray(); const auto& item : array)
            read(item, items.emplace_back());
    }
    template <class Record>
    static void read(const QJsonValue& json, Record& record) {
        Filer(json).file(record);
    }

    void file(IntegratorSettings& it) { (*this)("method", it.method)("step", it.step)("tolerance", it.tolerance); }
    void file(MethodResult& it) {
        file(it.settings);
        (*this)("steps", it.steps)("evaluations", it.evaluations)("seconds", it.seconds)("worst_body", it.worstBody);
        (*this)("remark", it.remark)("failure", it.failure)("times", it.times)("position", it.position);
        (*this)("energy", it.energy)("angular_momentum", it.angularMomentum);
        for (const Numbers* curve : {&it.position, &it.energy, &it.angularMomentum})
            requireSound(curve->size() == it.times.size() && !(curve->empty() && it.failure.empty()));
    }
    void file(WorkPoint& it) {
        file(it.settings);
        (*this)("steps", it.steps)("evaluations", it.evaluations)("seconds", it.seconds)("error", it.error);
    }
    void file(WorkPrecision& it) { (*this)("method", it.method)("order", it.order)("points", it.points); }
    void file(LabResults::Race& it) { (*this)("version", it.version)("methods", it.methods); }
    void file(LabResults::Sweep& it) { (*this)("version", it.version)("methods", it.methods); }
    void file(BodyTrust& it) {
        (*this)("name", it.name)("horizon", it.horizon)("lyapunov_time", it.lyapunovTime);
        (*this)("method_error", it.methodError)("nudge_error", it.nudgeError);
    }
    void file(Trust& it) {
        (*this)("limit", it.limit)("start", it.start)("until", it.until)("bodies", it.bodies)("times", it.times);
        (*this)("method_errors", it.methodErrors)("nudge_errors", it.nudgeErrors);
        requireSound(it.methodErrors.size() == it.times.size() && it.nudgeErrors.size() == it.times.size());
    }

    QJsonObject m_json;
    bool m_reads = false;
};

/// The present version is saved as 0. The others get negative numbers, which no later edit can produce.
void numberVersions(LabResults& lab, int present) {
    std::map<int, int> numbers{{present, 0}};
    for (int* version : {&lab.race.version, &lab.earlierRace.version, &lab.sweep.version, &lab.earlierSweep.version,
                         &lab.trustVersion})
        *version = numbers.emplace(*version, -static_cast<int>(numbers.size())).first->second;
}

void fileLab(Filer& filer, LabResults& lab) {
    filer("race", lab.race)("earlier_race", lab.earlierRace)("sweep", lab.sweep)("earlier_sweep", lab.earlierSweep);
    if (!lab.trust && !filer.json().contains("trust"))
        return;
    Trust trust = lab.trust ? *lab.trust : Trust();
    filer("trust", trust)("trust_version", lab.trustVersion);
    lab.trust = std::make_shared<const Trust>(std::move(trust));
}

Numbers idsOf(const BodyList& bodies) {
    Numbers ids;
    for (const Body& body : bodies)
        ids.push_back(body.id);
    return ids;
}

/// A file counts its rows, whereas a body has one id throughout a run.
void restoreIds(BodyList& bodies, const QJsonValue& json, const QJsonValue& last) {
    std::vector<BodyId> ids;
    for (const double id : unpackedNumbers(json)) {
        requireSound(id >= (ids.empty() ? 1 : ids.back() + 1.0) && id <= last.toInt());
        ids.push_back(static_cast<BodyId>(id));
    }
    requireSound(std::ssize(ids) == bodies.size());
    bodies.renumber(ids, last.toInt());
}

/// The legs that lead to the run, the latest first for as long as there is room.
std::vector<Leg> legsBefore(const Work& work) {
    std::vector<Leg> legs;
    Index cost = 0;
    for (auto leg = work.course.legs.rbegin(); leg != work.course.legs.rend() && cost < mostLegBodies; ++leg) {
        if (leg->base->time >= work.scenario.time)
            continue;
        legs.insert(legs.begin(), *leg);
        cost += costOf(*leg->live);
    }
    return legs;
}

void writeCourse(QJsonObject& record, const Work& work, const std::vector<Leg>& legs, const std::string& folder) {
    std::vector<ScenarioPtr> known;
    QJsonArray scenarios, legList;
    BodyId lastId = 0;
    const auto noteIds = [&](const BodyList& bodies) {
        lastId = std::max(lastId, bodies.empty() ? 0 : bodies[bodies.size() - 1].id);
        return packedNumbers(idsOf(bodies));
    };
    const auto numberOf = [&](const ScenarioPtr& scenario) {
        if (std::ranges::count(known, scenario) == 0) {
            known.push_back(scenario);
            scenarios << QJsonObject{{"text", qs(scenarioTextAsTyped(*scenario, folder))},
                                     {"ids", noteIds(scenario->bodies)}};
        }
        return static_cast<int>(std::ranges::find(known, scenario) - known.begin());
    };
    for (const Leg& leg : legs)
        legList << QJsonObject{
            {"start", numberOf(leg.start)}, {"run", numberOf(leg.live)}, {"since", leg.since}, {"title", leg.title}};
    if (const Leg& last = work.course.legs[work.course.legAt(work.scenario.time)];
        last.base->time == work.scenario.time) {
        record["since"] = last.since;
        record["title"] = last.title;
    }
    record["start"] = numberOf(work.course.legs.back().start);
    record["legs"] = legList;
    record["scenarios"] = scenarios;
    record["ids"] = noteIds(work.scenario.bodies);
    record["last_id"] = static_cast<int>(lastId);
}

void readCourse(const QJsonObject& record, Work& work, const std::string& folder) {
    std::vector<ScenarioPtr> scenarios;
    for (const QJsonArray all = record["scenarios"].toArray(); const auto& json : all) {
        Scenario scenario = ScenarioSource::fromText(json[u"text"].toString().toStdString(), folder).read();
        requireSound(scenario.isCloth() == work.scenario.isCloth());
        restoreIds(scenario.bodies, json[u"ids"], record["last_id"]);
        scenarios.push_back(std::make_shared<const Scenario>(std::move(scenario)));
    }
    const auto scenarioAt = [&](const QJsonValue& number) {
        requireSound(number.toInt(-1) >= 0 && number.toInt() < std::ssize(scenarios));
        return scenarios[number.toInt()];
    };
    const auto addLeg = [&](const QJsonObject& json, const ScenarioPtr& run) {
        requireSound(work.course.legs.empty() || work.course.legs.back().base->time < run->time);
        const ScenarioPtr start = scenarioAt(json["start"]);
        work.course.legs.push_back({start, run, run, json["since"].toDouble(run->time), json["title"].toString(),
                                    start == scenarioAt(record["start"]) ? 0 : std::numeric_limits<int>::min()});
    };
    for (const QJsonArray legs = record["legs"].toArray(); const auto& leg : legs)
        addLeg(leg.toObject(), scenarioAt(leg[u"run"]));
    restoreIds(work.scenario.bodies, record["ids"], record["last_id"]);
    addLeg(record, std::make_shared<const Scenario>(work.scenario));
}

QJsonArray writtenHistory(const Work& work, double from) {
    std::vector<SnapshotPtr> samples = work.history;
    std::erase_if(samples, [&](const SnapshotPtr& one) {
        return one->cloth || one->time < from || one->time >= work.scenario.time;
    });
    const Index room =
        std::clamp<Index>(mostRecordedStates / (work.scenario.bodies.size() + 1), 1, mostRecordedSamples);
    QJsonArray history;
    ScenarioPtr listed;
    for (Index k = 0; k < std::ssize(samples); k += 1 + (std::ssize(samples) - 1) / room) {
        const Snapshot& sample = *samples[k];
        Numbers motions, masses;
        for (Index row = 0; row < sample.state.size(); ++row) {
            const Motion motion = sample.state[row];
            motions.insert(motions.end(), motion.position.begin(), motion.position.end());
            motions.insert(motions.end(), motion.velocity.begin(), motion.velocity.end());
            masses.push_back(sample.massAt(row));
        }
        QJsonObject json{{"time", sample.time}, {"state", packedNumbers(motions)}};
        if (std::exchange(listed, sample.scenario) != sample.scenario) {
            json["ids"] = packedNumbers(idsOf(sample.scenario->bodies));
            json["masses"] = packedNumbers(masses);
        }
        history << json;
    }
    return history;
}

/// The scenario of a leg, with only these bodies, and these masses.
ScenarioPtr withBodies(Scenario scenario, const Numbers& ids, const Numbers& masses) {
    std::vector<bool> gone;
    for (const Body& body : scenario.bodies)
        gone.push_back(!std::ranges::binary_search(ids, static_cast<double>(body.id)));
    removeBodies(scenario, gone);
    requireSound(scenario.bodies.size() == std::ssize(ids) && ids.size() == masses.size());
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        scenario.bodies.edit(row).mass = masses[row];
    return std::make_shared<const Scenario>(std::move(scenario));
}

void readHistory(const QJsonArray& history, Work& work) {
    Snapshot sample{.events = std::make_shared<EventList>()};
    for (const auto& json : history) {
        sample.time = json[u"time"].toDouble(NAN);
        requireSound(sample.time < work.scenario.time && !work.scenario.isCloth());
        if (json[u"ids"].isString())
            sample.scenario = withBodies(*work.course.legs[work.course.legAt(sample.time)].live,
                                         unpackedNumbers(json[u"ids"]), unpackedNumbers(json[u"masses"]));
        const Numbers motions = unpackedNumbers(json[u"state"]);
        requireSound(sample.scenario && std::ssize(motions) == 6 * sample.scenario->bodies.size());
        sample.state = State(sample.scenario->bodies.size());
        for (Index row = 0; row < sample.state.size(); ++row)
            sample.state.set(row, {Vec3(&motions[6 * row]), Vec3(&motions[6 * row + 3])});
        work.history.push_back(std::make_shared<const Snapshot>(sample));
    }
}

QJsonObject writtenSeries(const Work& work, double from) {
    QJsonObject json;
    for (const auto& [id, curves] : work.series) {
        QJsonArray list;
        for (const PeakSeries& curve : curves) {
            Numbers pairs;
            for (const auto& [time, value] : curve.points())
                if (time >= from && time <= work.scenario.time)
                    pairs.insert(pairs.end(), {time, value});
            list << packedNumbers(pairs);
        }
        json[qs(id)] = list;
    }
    return json;
}

SystemSeries readSeries(const QJsonObject& json) {
    SystemSeries series;
    for (const QString& id : json.keys()) {
        for (const QJsonArray curves = json[id].toArray(); const auto& packed : curves) {
            PeakSeries& curve = series[id.toStdString()].emplace_back();
            const Numbers pairs = unpackedNumbers(packed);
            for (std::size_t k = 0; k + 1 < pairs.size(); k += 2)
                curve.add(pairs[k], pairs[k + 1]);
        }
    }
    return series;
}

QString fingerprintOf(const Scenario& scenario) {
    return QString::number(fingerprint(scenario), 16);
}

void readRecord(const QJsonObject& record, Work& work, const std::string& folder) {
    Filer lab(record["lab"]);
    fileLab(lab, work.lab);
    const bool edited = record["of"].toString() != fingerprintOf(work.scenario);
    if (edited)
        numberVersions(work.lab, std::numeric_limits<int>::max());
    if (edited || !record.contains("start"))
        return;
    readCourse(record, work, folder);
    readHistory(record["history"].toArray(), work);
    work.series = readSeries(record["series"].toObject());
}

std::string folderOf(const std::string& path) {
    return QFileInfo(qs(path)).absolutePath().toStdString();
}

} // namespace

Work loadWork(const std::string& source, const Progress& progress) {
    const ScenarioSource file = ScenarioSource::open(source);
    Work bare{file.read({}, progress)};
    const std::string record = file.record();
    if (record.empty())
        return bare;
    try {
        Work whole = bare;
        readRecord(QJsonDocument::fromJson(QByteArray::fromStdString(record)).object(), whole, folderOf(source));
        return whole;
    } catch (const Error& error) {
        bare.remark = Ui::tr("The file's record of the run's past and of the lab was left out: %1")
                          .arg(qs(error.what()))
                          .toStdString();
        return bare;
    }
}

void saveWork(const Work& work, int version, const std::string& path, const Progress& progress) {
    QJsonObject record;
    if (!work.lab.empty()) {
        LabResults results = work.lab;
        numberVersions(results, version);
        Filer lab;
        fileLab(lab, results);
        record["lab"] = lab.json();
    }
    if (!work.course.legs.empty()) {
        const std::vector<Leg> legs = legsBefore(work);
        const double from = legs.empty() ? work.scenario.time : legs.front().base->time;
        writeCourse(record, work, legs, folderOf(path));
        record["history"] = writtenHistory(work, from);
        record["series"] = writtenSeries(work, from);
    }
    if (!record.isEmpty())
        record["of"] = fingerprintOf(work.scenario);
    saveScenario(work.scenario, path, progress,
                 record.isEmpty() ? "" : QJsonDocument(record).toJson(QJsonDocument::Compact).toStdString());
}

} // namespace orrery
