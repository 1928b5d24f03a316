#include "core/scans/axes.h"

#include "core/base/random.h"
#include "core/formats/csv.h"
#include "core/formats/paths.h"

#include <Eigen/Cholesky>

namespace orrery {
namespace {

using Loader = std::function<Scenario(const std::vector<Override>&)>;

/// Splits the values at commas, but not within the brackets of a vector.
Names listedIn(std::string_view text) {
    Names values;
    std::ptrdiff_t open = 0;
    for (const std::string& piece : split(text, ',')) {
        if (open > 0)
            values.back() += "," + piece;
        else
            values.push_back(piece);
        open += std::ranges::count(piece, '[') - std::ranges::count(piece, ']');
    }
    return values;
}

PathTarget numberAt(const Scenario& base, const std::string& key) {
    PathTarget target = followPath(base, key);
    if (!target.isNumeric())
        throw Error(Core::tr("is not a number, so its values have to be listed."));
    return target;
}

/// The scenario's own value. Some elements of a circular or a flat orbit are a matter of convention, and setting one
/// to its "own" value would then move the body.
double nominalValue(const std::string& key, const Scenario& base, const Loader& load) {
    const double value = numberAt(base, key).number();
    bool sound = std::isfinite(value);
    if (sound) {
        const State before = base.bodies.state(), after = load({{key, formatNumber(value)}}).bodies.state();
        sound = after.position.isApprox(before.position, 1e-9) && after.velocity.isApprox(before.velocity, 1e-9);
    }
    if (!sound)
        throw Error(Core::tr("has no definite value here. Give the mean too, as in MEAN~SIGMA."));
    return value;
}

Eigen::MatrixXd choleskyFactor(std::string_view text, Names& keys) {
    std::vector<double> numbers;
    Names header;
    readCsv(text, ',', 1, [&](std::int64_t, std::span<const std::string> cells) {
        if (header.empty())
            header.assign(cells.begin(), cells.end());
        else
            for (const std::string& cell : cells)
                numbers.push_back(cells.size() == header.size() ? parseNumber(cell).value_or(NAN) : NAN);
        return true;
    });
    const Index size = std::ssize(header);
    bool sound = size > 0 && std::ssize(numbers) == size * size;
    Eigen::MatrixXd factor;
    if (sound) {
        const Eigen::Map<Eigen::MatrixXd> matrix(numbers.data(), size, size);
        for (Index i = 0; i < size; ++i)
            for (Index j = 0; j <= i; ++j)
                sound &= std::abs(matrix(i, j) - matrix(j, i)) <= 1e-6 * std::sqrt(matrix(i, i) * matrix(j, j));
        const Eigen::LLT<Eigen::MatrixXd> decomposition(matrix);
        sound &= decomposition.info() == Eigen::Success;
        factor = decomposition.matrixL();
    }
    if (!sound)
        throw Error(Core::tr("A covariance needs a row of keys, and then a symmetric, positive definite matrix."));
    keys.insert(keys.end(), header.begin(), header.end());
    return factor;
}

} // namespace

std::string textOf(const ScanValue& value) {
    const double* number = std::get_if<double>(&value);
    return number ? formatNumber(*number + 0.0) : std::get<std::string>(value);
}

AxisRequest parseAxis(std::string_view text) {
    const std::size_t sign = text.find('=');
    const auto refuse = [&] {
        throw Error(Core::tr("--vary needs KEY=FROM:TO:COUNT or KEY=A,B,C, not “%1”.").arg(excerpt(text)));
    };
    if (sign == std::string_view::npos)
        refuse();
    AxisRequest axis{std::string(trimmed(text.substr(0, sign))), listedIn(text.substr(sign + 1))};
    const Names parts = split(axis.values.front(), ':');
    const bool isDate = parts.front().find('T') != std::string::npos;
    if (std::ranges::count(axis.values, "") > 0)
        refuse();
    if (axis.values.size() > 1 || parts.size() == 1 || isDate)
        return axis;
    const double count = parts.size() == 3 ? parseNumber(parts[2]).value_or(0) : 0;
    if (!(count >= 1 && count < 1e15 && count == std::floor(count)))
        refuse();
    return {axis.key, {parts[0], parts[1]}, static_cast<std::int64_t>(count)};
}

Axis::Axis(const AxisRequest& request, const Scenario& base) : m_key(request.key), m_count(request.count) {
    locatingKey(m_key, [&] {
        if (request.values.empty())
            throw Error(Core::tr("has no values."));
        if (m_count > 0) {
            const PathTarget target = numberAt(base, m_key);
            m_from = target.parseNumber(request.values.front(), base);
            m_to = target.parseNumber(request.values.back(), base);
            return;
        }
        const PathTarget target = followPath(base, m_key);
        for (const std::string& text : request.values)
            m_list.push_back(target.isNumeric() ? ScanValue(target.parseNumber(text, base)) : text);
    });
}

ScanValue Axis::operator[](std::int64_t place) const {
    if (!m_list.empty())
        return m_list[place];
    if (place == 0 || place == m_count - 1)
        return place == 0 ? m_from : m_to;
    const auto intervals = static_cast<double>(m_count - 1);
    const double exact = m_from + (m_to - m_from) * static_cast<double>(place) / intervals;
    // 0.3, and not 0.30000000000000004, unless the range is so narrow that those digits count.
    const double rounded = parseNumber(formatNumber(exact, 15)).value_or(exact);
    return std::abs(rounded - exact) < 1e-6 * std::abs(m_to - m_from) / intervals ? rounded : exact;
}

Clones::Clones(const CloneRequest& request, const Loader& load)
    : m_samples(request.samples), m_count(request.count), m_seed(request.seed) {
    if (request.count < 0 || (request.count > 0) != (!request.scatter.empty() || !request.covariance.empty()))
        throw Error(Core::tr("Clones need both a count and something to scatter."));
    if (request.count == 0)
        return;
    const Scenario base = load({});
    const Eigen::MatrixXd factor =
        request.covariance.empty() ? Eigen::MatrixXd() : choleskyFactor(request.covariance, m_keys);
    const Index size = factor.rows() + std::ssize(request.scatter);
    m_spread.setZero(size, size);
    m_spread.topLeftCorner(factor.rows(), factor.rows()) = factor;
    for (const std::string& key : m_keys)
        m_draws.push_back({locatingKey(key, [&] { return nominalValue(key, base, load); }), false});

    for (const std::string& entry : request.scatter) {
        const Names sides = split(entry, '=');
        const Names normal = split(sides.back(), '~'), range = split(sides.back(), ':');
        if (sides.size() != 2 || normal.size() > 2 || (normal.size() == 1 && range.size() > 2))
            throw Error(
                Core::tr("--scatter needs KEY=SIGMA, KEY=MEAN~SIGMA or KEY=FROM:TO, not “%1”.").arg(excerpt(entry)));
        const std::string& key = m_keys.emplace_back(sides.front());
        double& spread = m_spread(std::ssize(m_draws), std::ssize(m_draws));
        if (!followPath(base, key).property)
            load({{key, "0"}}); // for the loader's message
        locatingKey(key, [&] {
            const PathTarget target = numberAt(base, key);
            if (normal.size() == 1 && range.size() == 2) {
                m_draws.push_back({target.parseNumber(range[0], base), true});
                spread = target.parseNumber(range[1], base) - m_draws.back().centre;
                return;
            }
            spread = parseQuantity(normal.back(), target.property->dimension, base.units);
            m_draws.push_back(
                {normal.size() == 2 ? target.parseNumber(normal[0], base) : nominalValue(key, base, load), false});
        });
    }
}

std::vector<double> Clones::operator[](std::int64_t number) const {
    if (m_draws.empty())
        return {};
    Random random(stableHash(std::to_string(m_seed) + "/" + std::to_string(number)));
    std::vector<double> unit, values;
    for (Index i = 0; const Draw& draw : m_draws) {
        unit.push_back(draw.uniform ? random.uniform() : random.normal());
        double offset = 0;
        for (Index j = 0; j <= i; ++j)
            offset += m_spread(i, j) * unit[j];
        values.push_back(draw.centre + (i < m_samples.cols() ? m_samples(number % m_samples.rows(), i) : offset));
        ++i;
    }
    return values;
}

} // namespace orrery
