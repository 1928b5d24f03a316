#pragma once

#include "core/base/files.h"
#include "core/model/scenario.h"

namespace orrery {

inline constexpr int formatVersion = 1;

/// A value to take in place of the file's, as with --set. `path` is such as "bodies.Mars.orbit.a".
struct Override {
    std::string path;
    /// As a user would type it.
    std::string text;
};

class JsonDocument;

/// A scenario that is parsed but not yet resolved, so that it can be read many times with other values, on any thread.
class ScenarioSource {
public:
    /// `source` is a path or the name of a built-in example.
    static ScenarioSource open(const std::string& source);
    /// Paths in the text are taken from `folder`.
    static ScenarioSource fromText(const std::string& text, const std::string& folder = ".");

    /// See `withOverrides` for what overrides do. An error names the source and the key.
    Scenario read(const std::vector<Override>& overrides = {}, const Progress& progress = {}) const;
    /// The JSON of the file's `record`, in which the window keeps a run's past and the lab's results. It may be empty.
    std::string record() const;

private:
    ScenarioSource() = default;

    std::shared_ptr<const JsonDocument> m_json;
    std::string m_name, m_folder;
};

/// Reads a file or a built-in example.
inline Scenario loadScenario(const std::string& source) {
    return ScenarioSource::open(source).read();
}

inline Scenario parseScenario(const std::string& text) {
    return ScenarioSource::fromText(text).read();
}

/// Atomic. Paths are written relative to the file. `record` is JSON, or empty.
void saveScenario(const Scenario& scenario, const std::string& path, const Progress& progress = {},
                  const std::string& record = {});
/// What `saveScenario` would write in `folder`. Without one, paths are left absolute.
std::string scenarioTextAsTyped(const Scenario& scenario, const std::string& folder = {});
/// The same, for a program to read: every body has a position and a velocity, and none an orbit.
std::string scenarioText(const Scenario& scenario);
/// The same, but bodies that are still as their file placed them keep their orbits and generators. Reading this with
/// overrides gives what `withOverrides` gives.
std::string scenarioDefinition(const Scenario& scenario);
/// The JSON Schema of the format, made from the property descriptions.
std::string scenarioSchema();

/// Whether the value of a file property is a path, and not the name of something built in.
inline bool isPath(const std::string& text) {
    return text.find_first_of("./") != std::string::npos;
}

} // namespace orrery
