#include "ui/document/expressions.h"

#include <QRegularExpression>
#include <muParser.h>

namespace orrery {
namespace {

constexpr qsizetype longestExpression = 1000;

struct Lexeme {
    enum class Kind { number, unit, word, quoted, comparison, junction, sign };

    Kind kind;
    QString text;
};

[[noreturn]] void refuseExpression(const QString& text) {
    throw Error(Ui::tr("“%1” cannot be worked out. Check its signs and brackets.")
                    .arg(qs(excerpt(text.trimmed().toStdString())))
                    .toStdString());
}

/// A word that follows a number or a closing bracket is a unit.
std::vector<Lexeme> lexemesOf(QString text) {
    using enum Lexeme::Kind;
    static const std::array<std::pair<Lexeme::Kind, QRegularExpression>, 7> patterns{{
        {junction, QRegularExpression(R"((?i)(and|or)\b|&&?|\|\|?)")},
        {comparison, QRegularExpression("[<>=!]=|<>|[<>=]")},
        {unit, QRegularExpression(R"(([\p{L}°][\p{L}_⊕☉]*(\^-?\d|[²³])?)(/(?!pi\b)(?1)(?![\p{L}(]))*)")},
        {number, QRegularExpression(R"((\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?)")},
        {word, QRegularExpression(R"(\p{L}[\p{L}\d_]*)")},
        {quoted, QRegularExpression(R"("[^"]*")")},
        {sign, QRegularExpression(R"([-+*/^();])")},
    }};
    const QString whole = text;
    if (text.size() > longestExpression)
        refuseExpression(whole);
    text.replace(u'−', u'-').replace(u'×', u'*').replace(u'≤', "<=").replace(u'≥', ">=");
    std::vector<Lexeme> lexemes;
    while (!(text = text.trimmed()).isEmpty()) {
        const bool afterValue = !lexemes.empty() && (lexemes.back().kind == number || lexemes.back().text == u")");
        const std::size_t count = lexemes.size();
        for (const auto& [kind, pattern] : patterns) {
            const auto match =
                pattern.match(text, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
            if (!match.hasMatch() || (kind == unit && !afterValue))
                continue;
            lexemes.push_back({kind, match.captured()});
            text.remove(0, match.capturedLength());
            break;
        }
        if (lexemes.size() == count)
            refuseExpression(whole);
    }
    return lexemes;
}

std::string spelledNumber(const QString& typed) {
    const std::optional<double> number = parseNumber(typed.toStdString(), localComma());
    if (!number)
        refuseExpression(typed);
    return formatNumber(*number);
}

Dimension dimensionOfUnit(const QString& unit, Dimension likely) {
    using namespace dimension;
    for (const Dimension candidate :
         {likely, length, dimension::time, mass, angle, speed, acceleration, gm, force, energy, density, volume}) {
        try {
            parseUnit(unit.toStdString(), candidate);
            return candidate;
        } catch (const Error&) {
            continue;
        }
    }
    throw Error(Ui::tr("“%1” is not a known unit.").arg(qs(excerpt(unit.toStdString()))).toStdString());
}

std::unique_ptr<mu::Parser> newParser() {
    auto parser = std::make_unique<mu::Parser>();
    parser->SetArgSep(';');
    parser->DefineConst("pi", pi);
    parser->DefineFun(
        "sin", +[](double angle) { return std::sin(angle * degree); });
    parser->DefineFun(
        "cos", +[](double angle) { return std::cos(angle * degree); });
    parser->DefineFun(
        "tan", +[](double angle) { return std::tan(angle * degree); });
    parser->DefineFun(
        "asin", +[](double value) { return std::asin(value) / degree; });
    parser->DefineFun(
        "acos", +[](double value) { return std::acos(value) / degree; });
    parser->DefineFun(
        "atan", +[](double value) { return std::atan(value) / degree; });
    return parser;
}

/// The value, if it has this dimension: doubling the unit of length, time, mass or angle must scale it by the right
/// power.
std::optional<double> evaluated(const std::string& formula, Dimension dimension) {
    const auto parser = newParser();
    std::array<double, 4> scales{1, 1, 1, 1};
    for (int base = 0; base < 4; ++base)
        parser->DefineVar("_" + std::to_string(base), &scales[base]);
    parser->SetExpr(formula);
    const double value = parser->Eval();
    if (parser->GetNumResults() != 1 || !std::isfinite(value))
        throw mu::ParserError();
    for (int base = 0; const int power : {dimension.length, dimension.time, dimension.mass, dimension.angle}) {
        scales[base] = 2;
        if (!(std::abs(std::ldexp(parser->Eval(), -power) - value) <= 1e-14 * std::abs(value)))
            return std::nullopt;
        scales[base++] = 1;
    }
    return value;
}

/// Where there is trigonometry, an angle is a plain number of degrees.
Dimension weighed(Dimension dimension, const std::vector<Lexeme>& lexemes) {
    static const QStringList functions{"sin", "cos", "tan", "asin", "acos", "atan"};
    if (std::ranges::any_of(lexemes, [](const Lexeme& one) { return functions.contains(one.text); }))
        dimension.angle = 0;
    return dimension;
}

/// With `tight`, a unit belongs to its own number, as in "1 au/1 yr"; otherwise to the product, as in "1/2 au".
std::string formulaOf(const std::vector<Lexeme>& lexemes, Dimension wanted, const Units& units, bool tight) {
    std::string formula;
    for (std::size_t k = 0; k < lexemes.size(); ++k) {
        const auto& [kind, text] = lexemes[k];
        if (kind == Lexeme::Kind::number) {
            const bool hasUnit = k + 1 < lexemes.size() && lexemes[k + 1].kind == Lexeme::Kind::unit;
            formula += (tight && hasUnit ? " (" : " ") + spelledNumber(text);
        } else if (kind == Lexeme::Kind::unit) {
            const Dimension of = dimensionOfUnit(text, wanted);
            formula += "*(" + formatNumber(parseQuantity("1 " + text.toStdString(), of, units));
            for (int base = 0; const int power : {of.length, of.time, of.mass, weighed(of, lexemes).angle})
                formula += "*_" + std::to_string(base++) + "^(" + std::to_string(power) + ")";
            formula += tight && lexemes[k - 1].kind == Lexeme::Kind::number ? "))" : ")";
        } else if (kind == Lexeme::Kind::word || kind == Lexeme::Kind::sign) {
            formula += (kind == Lexeme::Kind::word ? " " : "") + text.toStdString();
        } else {
            throw mu::ParserError();
        }
    }
    return formula;
}

std::optional<std::size_t> variableNamed(const QString& word, const std::vector<Condition::Variable>& known) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (std::size_t k = 0; k < known.size(); ++k)
            if (word.compare(qs(known[k].info->key), sensitivity) == 0)
                return k;
    return std::nullopt;
}

/// All values of one dimension are taken in the unit of the first variable that has it, as bare numbers are.
std::string clauseOf(std::vector<Lexeme> tokens, const std::vector<Condition::Variable>& known, const Units& units,
                     std::vector<Condition::Input>& inputs) {
    using enum Lexeme::Kind;
    const auto input = [&](std::size_t variable, const QString& wanted = {}) {
        inputs.push_back({variable, wanted.toStdString()});
        return "_" + std::to_string(inputs.size() - 1);
    };
    const auto scaleOf = [&](Dimension of) -> std::optional<double> {
        for (const Lexeme& token : tokens)
            if (const auto at = variableNamed(token.text, known);
                token.kind == word && at && known[*at].info->dimension == of)
                return ShownUnits::factorTo(known[*at].unit, of, units);
        return std::nullopt;
    };
    const auto comparisons = std::ranges::count(tokens, comparison, &Lexeme::kind);
    if (comparisons < 1 || comparisons > 2)
        throw mu::ParserError();
    if (comparisons == 2) { // 2 < a < 3
        const auto first = std::ranges::find(tokens, comparison, &Lexeme::kind),
                   second = std::ranges::find(first + 1, tokens.end(), comparison, &Lexeme::kind);
        std::vector<Lexeme> repeated{{junction, "&&"}};
        repeated.insert(repeated.end(), first + 1, second);
        tokens.insert(second, repeated.begin(), repeated.end());
    }

    std::string formula;
    for (std::size_t k = 0; k < tokens.size(); ++k) {
        const QString& text = tokens[k].text;
        const std::optional<std::size_t> variable = tokens[k].kind == word ? variableNamed(text, known) : std::nullopt;
        if (variable && std::holds_alternative<std::string>(known[*variable].info->standard)) {
            if (k + 2 >= tokens.size() || !QStringList{"=", "==", "!=", "<>"}.contains(tokens[k + 1].text))
                throw mu::ParserError();
            const bool equal = tokens[++k].text.startsWith(u'=');
            QStringList words;
            while (k + 1 < tokens.size() && tokens[k + 1].text != u")")
                words << tokens[++k].text.remove(u'"');
            formula += input(*variable, words.join(u' ')) + (equal ? "==1" : "==0");
        } else if (variable) {
            formula += " (" + input(*variable) + "*" +
                       formatNumber(scaleOf(known[*variable].info->dimension).value_or(1)) + ")";
        } else if (tokens[k].kind == unit) {
            const Dimension of = dimensionOfUnit(text, dimension::length);
            const std::optional<double> scale = scaleOf(of);
            if (!scale)
                throw Error(Ui::tr("“%1” is not a unit of what it is compared with.").arg(text).toStdString());
            formula += "*" + formatNumber(*scale * parseQuantity("1 " + text.toStdString(), of, units));
        } else if (tokens[k].kind == word && text != u"pi" && !newParser()->GetFunDef().contains(text.toStdString())) {
            std::vector<std::string> keys;
            for (const Condition::Variable& one : known)
                keys.push_back(one.info->key);
            refuseKey(text.toStdString(), keys);
        } else {
            formula += tokens[k].kind == number ? " " + spelledNumber(text)
                       : text == u"="           ? "=="
                       : text == u"<>"          ? "!="
                                                : text.toStdString();
        }
    }
    return formula;
}

} // namespace

bool mayBeArithmetic(const QString& text) {
    static const QRegularExpression signs(R"([*×(^]|\bpi\b|[^eE\s]\s*[-+−]|/\s*[\d.])");
    return text.contains(signs);
}

double typedArithmetic(const QString& text, Dimension dimension, const Units& units, const std::string& bareUnit) {
    const std::vector<Lexeme> lexemes = lexemesOf(text);
    const bool bare = std::ranges::none_of(lexemes, [&](const Lexeme& one) {
        return one.kind == Lexeme::Kind::unit &&
               weighed(dimensionOfUnit(one.text, dimension), lexemes) != dimension::none;
    });
    try {
        for (const bool tight : {true, false})
            if (const auto value = evaluated(formulaOf(lexemes, dimension, units, tight),
                                             bare ? dimension::none : weighed(dimension, lexemes)))
                return bare && !bareUnit.empty() ? *value * parseQuantity("1 " + bareUnit, dimension, units) : *value;
    } catch (const mu::ParserError&) {
        refuseExpression(text);
    }
    throw Error(Ui::tr("the units in “%1” do not make this quantity. Give every term its unit.")
                    .arg(qs(excerpt(text.trimmed().toStdString())))
                    .toStdString());
}

std::optional<Adjustment> typedAdjustment(const QString& text, const PropertyInfo& property, const Units& units,
                                          const std::string& bareUnit) {
    static const QRegularExpression opening(R"(^\s*([*×/+]=?|-=)(.*)$)");
    const QRegularExpressionMatch match = opening.match(text);
    if (!match.hasMatch() || (property.kind != Kind::number && property.kind != Kind::integer))
        return std::nullopt;
    const QChar operation = match.captured(1)[0];
    if (operation == u'+' || operation == u'-')
        return Adjustment{.shift = (operation == u'+' ? 1 : -1) *
                                   typedArithmetic(match.captured(2), property.dimension, units, bareUnit)};
    const double factor = typedArithmetic(match.captured(2), dimension::none, units, {});
    if (operation == u'/' && factor == 0)
        refuseExpression(text);
    return Adjustment{.scale = operation == u'/' ? 1 / factor : factor};
}

bool Condition::isCondition(const QString& text) {
    static const QRegularExpression compares("[<>=≤≥]");
    return text.contains(compares);
}

Condition::Condition(const QString& text, const std::vector<Variable>& known, const Units& units)
    : m_parser(newParser()) {
    try {
        std::string formula;
        std::vector<Lexeme> tokens;
        for (const Lexeme& lexeme : lexemesOf(text)) {
            if (lexeme.kind != Lexeme::Kind::junction) {
                tokens.push_back(lexeme);
                continue;
            }
            formula += clauseOf(std::exchange(tokens, {}), known, units, m_inputs);
            formula += QStringView(u"aA&").contains(lexeme.text[0]) ? " && " : " || ";
        }
        formula += clauseOf(tokens, known, units, m_inputs);
        m_values.resize(m_inputs.size());
        for (std::size_t k = 0; k < m_values.size(); ++k)
            m_parser->DefineVar("_" + std::to_string(k), &m_values[k]);
        m_parser->SetExpr(formula);
        m_parser->Eval();
    } catch (const mu::ParserError&) {
        refuseExpression(text);
    }
}

Condition::~Condition() = default;

bool Condition::holds(const std::function<Value(std::size_t)>& valueOf) {
    for (std::size_t k = 0; k < m_inputs.size(); ++k) {
        const Value value = valueOf(m_inputs[k].variable);
        if (const auto* text = std::get_if<std::string>(&value))
            m_values[k] = qs(*text).compare(qs(m_inputs[k].wanted), Qt::CaseInsensitive) == 0 ||
                          shownName(*text).compare(qs(m_inputs[k].wanted), Qt::CaseInsensitive) == 0;
        else if (const auto* flag = std::get_if<bool>(&value))
            m_values[k] = *flag;
        else
            m_values[k] = std::holds_alternative<double>(value) ? std::get<double>(value) : NAN;
    }
    return m_parser->Eval() != 0;
}

} // namespace orrery
