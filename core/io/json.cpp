#include "core/io/json.h"

namespace orrery {
namespace {

double numberFromJson(const QJsonValue& json, Dimension dimension, const Units& units) {
    if (json.isDouble())
        return json.toDouble();
    if (!json.isString())
        throw Error(Core::tr("must be a number, or a text such as \"1.5 au\"."));
    return parseQuantity(textOf(json), dimension, units);
}

} // namespace

QJsonDocument parseJson(const QByteArray& bytes) {
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return document;
    const QByteArray before = bytes.left(std::max(0, error.offset - 1));
    throw Error(
        Core::tr("line %1, column %2: this is not valid JSON (%3).")
            .arg(before.count('\n') + 1, before.size() - before.lastIndexOf('\n'), error.errorString().toStdString()));
}

std::vector<qsizetype> cutsInList(const QByteArray& bytes, std::string_view key, Index stride) {
    std::vector<qsizetype> cuts;
    std::string_view lastText;
    bool inList = false;
    Index depth = 0, commas = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const char letter = bytes[at];
        if (letter == '"') {
            const qsizetype start = ++at;
            while (at < bytes.size() && bytes[at] != '"')
                at += bytes[at] == '\\' ? 2 : 1;
            lastText = {bytes.data() + start, bytes.data() + std::min(at, bytes.size())};
        } else if (letter == '[' || letter == '{') {
            if (++depth == 2 && lastText == key) {
                inList = letter == '[';
                cuts.assign(inList ? 1 : 0, at);
            }
        } else if (letter == ']' || letter == '}') {
            if (--depth == 1 && std::exchange(inList, false))
                cuts.push_back(at);
        } else if (letter == ',' && inList && depth == 2 && ++commas % stride == 0) {
            cuts.push_back(at);
        }
    }
    return inList ? std::vector<qsizetype>() : cuts;
}

QJsonObject objectOf(const QJsonValue& value) {
    if (!value.isObject())
        throw Error(Core::tr("must be an object, in braces."));
    return value.toObject();
}

QJsonArray arrayOf(const QJsonValue& value) {
    if (!value.isArray())
        throw Error(Core::tr("must be a list, in square brackets."));
    return value.toArray();
}

std::string textOf(const QJsonValue& value) {
    if (!value.isString())
        throw Error(Core::tr("must be a text, in quotes."));
    return value.toString().toStdString();
}

Value valueFromJson(const QJsonValue& json, const PropertyInfo& property, const Units& units) {
    switch (property.kind) {
    case Kind::flag:
        if (!json.isBool())
            throw Error(Core::tr("must be true or false."));
        return json.toBool();
    case Kind::number:
    case Kind::integer:
        return property.checked(numberFromJson(json, property.dimension, units));
    case Kind::vector: {
        const QJsonArray list = json.toArray();
        if (list.size() != 3)
            throw Error(Core::tr("a vector needs three components, as in [1, 0, 0]."));
        Vec3 vector;
        for (int axis = 0; axis < 3; ++axis)
            vector[axis] = numberFromJson(list[axis], property.dimension, units);
        return property.checked(vector);
    }
    default:
        return property.checked(textOf(json));
    }
}

std::string jsonText(const std::string& text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        return '"' + text + '"';
    const QByteArray list = QJsonDocument(QJsonArray{qs(text)}).toJson(QJsonDocument::Compact);
    return {list.begin() + 1, list.end() - 1};
}

std::string jsonText(const Value& value) {
    // Qt reads a long run of digits as an integer first, so large numbers keep their exponent.
    const auto number = [](double x) {
        return std::abs(x) < 1e15 ? formatNumber(x + 0.0)
                                  : QByteArray::number(x, 'e', QLocale::FloatingPointShortest).toStdString();
    };
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* scalar = std::get_if<double>(&value))
        return number(*scalar);
    if (const auto* vector = std::get_if<Vec3>(&value))
        return "[" + number(vector->x()) + ", " + number(vector->y()) + ", " + number(vector->z()) + "]";
    return jsonText(std::get<std::string>(value));
}

} // namespace orrery
