#pragma once

#include "core/io/files.h"
#include "core/model/property.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace orrery {

/// Throws with the line and column of a syntax error.
QJsonDocument parseJson(const QByteArray& bytes);

/// Where the root object's list under `key` can be cut: at its brackets, and at every `stride`th comma between its
/// entries. Empty if there is no such list. It checks no syntax.
std::vector<qsizetype> cutsInList(const QByteArray& bytes, std::string_view key, Index stride);

/// Each of these throws if the value is of another type.
QJsonObject objectOf(const QJsonValue& value);
QJsonArray arrayOf(const QJsonValue& value);
std::string textOf(const QJsonValue& value);

/// A checked value. A number is in `units`, and a string carries its own.
Value valueFromJson(const QJsonValue& json, const PropertyInfo& property, const Units& units);

std::string jsonText(const std::string& text);
std::string jsonText(const Value& value);

} // namespace orrery
