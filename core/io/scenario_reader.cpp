#include "core/io/scenario_file.h"

#include "core/io/examples.h"
#include "core/io/json.h"
#include "core/model/properties.h"
#include "core/orbits/elements.h"
#include "core/orbits/generators.h"
#include "core/run/simulation.h"

#include <QtEndian>

#include <set>

namespace orrery {
namespace {

/// Qt holds a parsed document in four times its size, so the list of bodies is parsed a piece at a time.
class ScenarioText {
public:
    static constexpr Index bodiesPerPiece = 4096;

    explicit ScenarioText(QByteArray bytes)
        : m_bytes(std::move(bytes)), m_cuts(cutsInList(m_bytes, "bodies", bodiesPerPiece)) {
        if (pieceCount() < 2)
            m_cuts.clear();
    }

    /// Without the bodies that are in pieces.
    QJsonObject root() const {
        return parsed(m_cuts.empty() ? m_bytes : m_bytes.left(m_cuts.front() + 1) + m_bytes.mid(m_cuts.back()))
            .object();
    }
    Index pieceCount() const { return std::max<Index>(0, std::ssize(m_cuts) - 1); }
    QJsonArray piece(Index k) const {
        const QByteArray entries = m_bytes.mid(m_cuts[k] + 1, m_cuts[k + 1] - m_cuts[k] - 1);
        return parsed('[' + (entries.trimmed().isEmpty() ? "," : entries) + ']').array();
    }

private:
    /// The whole text is parsed only to place a syntax error.
    QJsonDocument parsed(const QByteArray& part) const {
        const QJsonDocument document = QJsonDocument::fromJson(part);
        return document.isNull() ? parseJson(m_bytes) : document;
    }

    QByteArray m_bytes;
    std::vector<qsizetype> m_cuts;
};

class ScenarioReader {
public:
    ScenarioReader(const QDir& folder, const Progress& progress) : m_folder(folder), m_progress(progress) {}

    Scenario read(const ScenarioText& text) {
        QJsonObject root = text.root();
        readHeader(root);
        if (root.contains(u"units"))
            m_scenario = inUnits(m_scenario, at("units", [&] { return readUnits(root.take(u"units")); }));
        m_scenario.isCloth = root.contains(u"cloth");
        if (!m_scenario.isCloth && !root.contains(u"bodies") && !root.contains(u"generate")) {
            readSettings(root, ""); // a misspelling is the likelier fault
            throw Error(Core::tr("a scenario needs “bodies” or “cloth”."));
        }
        readSettings(root, "");
        if (root.contains(u"bodies"))
            readBodies(at("bodies", [&] { return arrayOf(root.take(u"bodies")); }), text);
        if (root.contains(u"generate"))
            at("generate", [&] { readGenerators(arrayOf(root.value(u"generate"))); });
        validateBodies(m_scenario);
        if (root.contains(u"cloth_state"))
            at("cloth_state", [&] { readClothState(objectOf(root.value(u"cloth_state"))); });
        if (root.contains(u"resume"))
            at("resume", [&] { readResume(objectOf(root.value(u"resume"))); });
        validateSettings(m_scenario);
        return std::move(m_scenario);
    }

private:
    template <class Work>
    static std::invoke_result_t<Work> at(const std::string& key, const Work& work) {
        return locating([&] { return key; }, work);
    }

    static void readHeader(QJsonObject& root) {
        if (root.take(u"format") != "orrery-scenario")
            throw Error(Core::tr(
                "this is not a scenario: it needs \"format\": \"orrery-scenario\". To read a table, use import."));
        const QJsonValue version = root.take(u"version");
        if (version.toDouble() > formatVersion)
            throw Error(Core::tr("the file has format version %1, and this Orrery reads up to version %2. Open it with "
                                 "a newer Orrery.")
                            .arg(version.toDouble(), formatVersion));
        if (version != formatVersion)
            throw Error(Core::tr("a scenario needs \"version\": %1.").arg(formatVersion));
    }

    static Units readUnits(const QJsonValue& json) {
        if (json.toString().toLower() == u"nbody")
            return Units::nbody();
        if (json.isString())
            throw Error(Core::tr("must be \"nbody\", or an object with length, time and mass."));
        Units units;
        const QJsonObject object = objectOf(json);
        for (auto it = object.begin(); it != object.end(); ++it) {
            if (it.key() == u"length")
                units.length = canonicalUnit(textOf(*it), dimension::length);
            else if (it.key() == u"time")
                units.time = canonicalUnit(textOf(*it), dimension::time);
            else if (it.key() == u"mass")
                units.mass = canonicalUnit(textOf(*it), dimension::mass);
            else
                refuseKey(it.key().toStdString(), {"length", "time", "mass"});
        }
        return units;
    }

    template <class Owner>
    void assign(Owner& owner, const Property<Owner>& property, const QJsonValue& json) const {
        locating([&] { return property.key; },
                 [&] {
                     Value value = valueFromJson(json, property, m_scenario.units);
                     if (property.kind == Kind::file && isPath(std::get<std::string>(value)))
                         value =
                             QDir::cleanPath(m_folder.absoluteFilePath(qs(std::get<std::string>(value)))).toStdString();
                     property.set(owner, value);
                 });
    }

    template <class Owner>
    Owner readObject(const QJsonValue& json, const std::vector<Property<Owner>>& properties) const {
        Owner owner;
        const QJsonObject object = objectOf(json);
        for (auto it = object.begin(); it != object.end(); ++it)
            assign(owner, propertyNamed(properties, it.key().toStdString()), *it);
        return owner;
    }

    void readSettings(const QJsonObject& object, const std::string& prefix) {
        std::set<std::string> own, known;
        if (prefix.empty())
            own = {"bodies", "generate", "cloth_state", "resume", "units"};
        if (prefix == "comparison.")
            known = {"methods"};
        for (const auto& property : scenarioProperties())
            if (property.key.starts_with(prefix))
                known.insert(split(property.key.substr(prefix.size()), '.').front());
        known.insert(own.begin(), own.end());
        for (auto it = object.begin(); it != object.end(); ++it) {
            const std::string name = it.key().toStdString(), key = prefix + name;
            if (own.contains(name) || key == "$schema")
                continue;
            if (!known.contains(name) && prefix.empty())
                refuseKey(name, {known.begin(), known.end()});
            if (!known.contains(name))
                at(prefix.substr(0, prefix.size() - 1), [&] { refuseKey(name, {known.begin(), known.end()}); });
            if (key == "comparison.methods")
                at(key, [&] { readMethods(arrayOf(*it)); });
            else if (const auto* property = findProperty(scenarioProperties(), key))
                assign(m_scenario, *property, *it);
            else
                readSettings(at(key, [&] { return objectOf(*it); }), key + ".");
        }
    }

    void readMethods(const QJsonArray& list) {
        for (const auto& entry : list) {
            ScenarioReader reader(m_folder, {});
            reader.m_scenario.units = m_scenario.units;
            reader.readSettings(objectOf(entry), "integrator.");
            m_scenario.comparison.methods.push_back(reader.m_scenario.integrator);
        }
    }

    void readBody(const QJsonObject& object) {
        Body body;
        for (auto it = object.begin(); it != object.end(); ++it) {
            const std::string key = it.key().toStdString();
            if (const auto* property = findProperty(bodyProperties(), key)) {
                assign(body, *property, *it);
            } else if (key == "gm") {
                if (object.contains(u"mass"))
                    throw Error(Core::tr("give “mass” or “gm”, not both."));
                body.mass =
                    at(key, [&] { return std::get<double>(valueFromJson(*it, gmProperty(), m_scenario.units)); }) / m_g;
            } else if (key == "orbit") {
                if (object.contains(u"position") || object.contains(u"velocity"))
                    throw Error(Core::tr("give an “orbit”, or a “position” and “velocity”, not both."));
                if (object.value(u"parent").toString().isEmpty())
                    throw Error(Core::tr("an “orbit” needs a “parent”."));
                m_orbits.emplace(m_scenario.bodies.size(), at(key, [&] { return readObject(*it, orbitProperties()); }));
            } else {
                std::vector<std::string> known = keysOf(bodyProperties());
                known.insert(known.end(), {"gm", "orbit"});
                refuseKey(key, known);
            }
        }
        m_scenario.bodies.add(std::move(body));
    }

    void readBodyList(const QJsonArray& list) {
        for (qsizetype i = 0; i < list.size(); ++i) {
            const auto place = [&] {
                const QString name = list[i][u"name"].toString();
                return name.isEmpty() ? Core::tr("body number %1").arg(m_scenario.bodies.size() + 1)
                                      : Core::tr("body “%1”").arg(excerpt(name.toStdString()));
            };
            locating(place, [&] { readBody(objectOf(list[i])); });
        }
    }

    void readBodies(const QJsonArray& uncut, const ScenarioText& text) {
        if ((text.pieceCount() - 1) * ScenarioText::bodiesPerPiece > limits::bodies)
            throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));
        m_g = m_scenario.units.gravitationalConstant();
        reportProgress(m_progress, 0);
        readBodyList(uncut);
        for (Index k = 0; k < text.pieceCount(); ++k) {
            reportProgress(m_progress, static_cast<double>(k) / static_cast<double>(text.pieceCount()));
            readBodyList(text.piece(k));
        }
        if (m_orbits.empty())
            return;
        validateFamily(m_scenario.bodies);
        const std::vector<Index> parents = m_scenario.bodies.parentRows();
        while (!m_orbits.empty())
            placeOnOrbit(m_orbits.begin()->first, parents);
    }

    void placeOnOrbit(Index row, const std::vector<Index>& parents) {
        const auto pending = m_orbits.extract(row);
        if (!pending)
            return;
        placeOnOrbit(parents[row], parents);
        Body& body = m_scenario.bodies.edit(row);
        const Body& parent = m_scenario.bodies[parents[row]];
        body.motion =
            parent.motion + locating([&] { return Core::tr("body “%1”").arg(body.name); },
                                     [&] { return motionOn(pending.mapped(), m_g * (parent.mass + body.mass)); });
    }

    void readGenerators(const QJsonArray& list) {
        if (list.size() > 100)
            throw Error(Core::tr("holds more than %1 entries.").arg(100));
        for (const auto& entry : list)
            generate(readObject(entry, generatorProperties()), m_scenario);
    }

    static std::vector<std::uint8_t> readFlags(const QJsonValue& json, Index count) {
        std::vector<std::uint8_t> flags(count, 0);
        for (const auto& entry : arrayOf(json)) {
            const qint64 index = entry.toInteger(-1);
            if (index < 0 || index >= count)
                throw Error(Core::tr("lists a particle or link that the cloth does not have."));
            flags[index] = 1;
        }
        return flags;
    }

    void readClothState(const QJsonObject& object) {
        const QJsonArray positions = at("positions", [&] { return arrayOf(object[u"positions"]); }),
                         velocities = object[u"velocities"].toArray();
        ClothState state{State(positions.size()), readFlags(object[u"pinned"], positions.size()),
                         readFlags(object[u"broken"], ClothMesh(m_scenario.cloth).linkCount())};
        const auto vector = [&](const QJsonValue& json, const char* key) {
            return std::get<Vec3>(valueFromJson(json, propertyNamed(bodyProperties(), key), m_scenario.units));
        };
        for (qsizetype i = 0; i < positions.size(); ++i)
            state.particles.set(i, {vector(positions[i], "position"), vector(velocities.at(i), "velocity")});
        m_scenario.clothState = std::make_shared<ClothState>(std::move(state));
    }

    void readResume(const QJsonObject& object) {
        Resume resume{object[u"fingerprint"].toString().toULongLong(nullptr, 16), {}};
        const QJsonObject arrays = objectOf(object[u"arrays"]);
        for (auto it = arrays.begin(); it != arrays.end(); ++it) {
            const QByteArray bytes = QByteArray::fromBase64(it->toString().toLatin1());
            std::vector<double>& numbers = resume.arrays[it.key().toStdString()];
            numbers.resize(bytes.size() / sizeof(double));
            if (!numbers.empty())
                qFromLittleEndian<double>(bytes.data(), std::ssize(numbers), numbers.data());
        }
        m_scenario.resume = std::make_shared<Resume>(std::move(resume));
    }

    QDir m_folder;
    Progress m_progress;
    Scenario m_scenario;
    double m_g = 1;
    std::map<Index, Orbit> m_orbits; // not yet placed
};

} // namespace

Scenario parseScenario(QByteArray bytes, const QDir& folder, const Progress& progress) {
    return ScenarioReader(folder, progress).read(ScenarioText(std::move(bytes)));
}

Scenario loadScenario(const QString& source, const Progress& progress) {
    return locating([&] { return source.toStdString(); },
                    [&] {
                        if (!QFileInfo(source).isFile() && !isPath(source.toStdString()))
                            return loadExample(source.toStdString());
                        return parseScenario(readFile(source), QFileInfo(source).absoluteDir(), progress);
                    });
}

} // namespace orrery
