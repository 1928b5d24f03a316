#include "core/io/scenario_file.h"

#include "core/io/json.h"
#include "core/model/properties.h"

#include <QtEndian>

namespace orrery {
namespace {

/// Writes keys in the order of their descriptions, a body to a line, and leaves out what is at its default.
class ScenarioWriter {
public:
    ScenarioWriter(const Scenario& scenario, const QString& path)
        : m_scenario(scenario), m_file(path), m_folder(QFileInfo(path).absoluteDir()) {}

    void write(const Progress& progress) {
        const Units& units = m_scenario.units;
        m_file.write("{\n  \"format\": \"orrery-scenario\",\n  \"version\": " + std::to_string(formatVersion));
        entry("units", units.isDimensionless()
                           ? jsonText(std::string("nbody"))
                           : object({member("length", jsonText(units.length)), member("time", jsonText(units.time)),
                                     member("mass", jsonText(units.mass))}));
        writeSettings();
        if (!m_scenario.isCloth || !m_scenario.bodies.empty()) {
            list("  \"bodies\"", m_scenario.bodies.size(), [&](Index i) {
                if (i % 4096 == 0)
                    reportProgress(progress, static_cast<double>(i) / static_cast<double>(m_scenario.bodies.size()));
                return object(members(m_scenario.bodies[i], Body(), bodyProperties(), ""));
            });
        }
        if (m_scenario.clothState)
            writeClothState(*m_scenario.clothState);
        if (m_scenario.resume)
            writeResume(*m_scenario.resume);
        m_file.write("\n}\n");
        m_file.commit();
    }

private:
    static std::string member(const std::string& key, const std::string& json) { return '"' + key + "\": " + json; }
    static std::string object(const std::vector<std::string>& members) { return "{" + joined(members, ", ") + "}"; }
    void entry(const std::string& key, const std::string& json) { m_file.write(",\n  " + member(key, json)); }

    template <class Item>
    void list(const std::string& opening, Index count, const Item& item) {
        m_file.write(",\n" + opening + ": [");
        for (Index i = 0; i < count; ++i)
            m_file.write((i == 0 ? "\n    " : ",\n    ") + item(i));
        m_file.write("\n  ]");
    }

    template <class Owner>
    std::vector<std::string> members(const Owner& owner, const Owner& standard,
                                     const std::vector<Property<Owner>>& properties, const std::string& prefix) const {
        std::vector<std::string> result;
        for (const auto& property : properties) {
            if (!property.key.starts_with(prefix) || property.key.find('.', prefix.size()) != std::string::npos)
                continue;
            Value value = property.get(owner);
            if (value == property.get(standard))
                continue;
            if (property.kind == Kind::file && isPath(std::get<std::string>(value)))
                value = m_folder.relativeFilePath(QFileInfo(qs(std::get<std::string>(value))).absoluteFilePath())
                            .toStdString();
            result.push_back(member(property.key.substr(prefix.size()), jsonText(value)));
        }
        return result;
    }

    void writeSettings() {
        const Scenario standard = inUnits({}, m_scenario.units);
        for (const std::string& line : members(m_scenario, standard, scenarioProperties(), ""))
            m_file.write(",\n  " + line);
        for (const std::string section : {"integrator", "forces", "events", "cloth", "view", "stage", "comparison"}) {
            std::vector<std::string> lines = members(m_scenario, standard, scenarioProperties(), section + ".");
            if (section == "comparison" && !m_scenario.comparison.methods.empty())
                lines.push_back(member("methods", "[" + joined(methods(), ", ") + "]"));
            if (section == "cloth" ? m_scenario.isCloth : !lines.empty())
                entry(section, object(lines));
        }
    }

    std::vector<std::string> methods() const {
        std::vector<std::string> result;
        for (Scenario holder; const IntegratorSettings& method : m_scenario.comparison.methods) {
            holder.integrator = method;
            result.push_back(object(members(holder, Scenario(), scenarioProperties(), "integrator.")));
        }
        return result;
    }

    static std::string flagged(const std::vector<std::uint8_t>& flags) {
        std::vector<std::string> indices;
        for (std::size_t i = 0; i < flags.size(); ++i)
            if (flags[i] != 0)
                indices.push_back(std::to_string(i));
        return "[" + joined(indices, ", ") + "]";
    }

    void writeClothState(const ClothState& state) {
        entry("cloth_state",
              "{" + member("pinned", flagged(state.pinned)) + ", " + member("broken", flagged(state.broken)));
        list("  \"positions\"", state.particles.size(),
             [&](Index i) { return jsonText(Value(state.particles[i].position)); });
        list("  \"velocities\"", state.particles.size(),
             [&](Index i) { return jsonText(Value(state.particles[i].velocity)); });
        m_file.write("}");
    }

    void writeResume(const Resume& resume) {
        entry("resume", "{" + member("fingerprint", jsonText(QString::number(resume.fingerprint, 16).toStdString())) +
                            ", \"arrays\": {");
        const char* separator = "\n    ";
        for (const auto& [name, numbers] : resume.arrays) {
            QByteArray bytes(std::ssize(numbers) * qsizetype{sizeof(double)}, Qt::Uninitialized);
            if (!numbers.empty())
                qToLittleEndian<double>(numbers.data(), std::ssize(numbers), bytes.data());
            m_file.write(std::exchange(separator, ",\n    ") + jsonText(name) + ": \"" +
                         bytes.toBase64().toStdString() + '"');
        }
        m_file.write("\n  }}");
    }

    const Scenario& m_scenario;
    OutputFile m_file;
    QDir m_folder;
};

} // namespace

void saveScenario(const Scenario& scenario, const QString& path, const Progress& progress) {
    ScenarioWriter(scenario, path).write(progress);
}

} // namespace orrery
