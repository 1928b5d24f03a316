#pragma once

#include "core/io/files.h"
#include "core/model/scenario.h"

#include <QDir>

namespace orrery {

inline constexpr int formatVersion = 1;

/// The one loader. `source` is a path or the name of a built-in example. An error names the source and the key.
Scenario loadScenario(const QString& source, const Progress& progress = {});
/// Paths in the scenario are taken from `folder`.
Scenario parseScenario(QByteArray bytes, const QDir& folder = {}, const Progress& progress = {});

/// Atomic. Paths are written relative to the file.
void saveScenario(const Scenario& scenario, const QString& path, const Progress& progress = {});

/// The JSON Schema of the format, made from the property descriptions.
std::string scenarioSchema();

/// Whether the value of a file property is a path, and not the name of something built in.
inline bool isPath(const std::string& text) {
    return text.find_first_of("./") != std::string::npos;
}

} // namespace orrery
