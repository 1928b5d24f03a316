#include "core/sky/orbit_spread.h"

#include "core/base/random.h"
#include "core/formats/overrides.h"
#include "core/formats/paths.h"
#include "core/sky/flight.h"
#include "core/sky/orientation.h"
#include "core/studies/body_covariance.h"

#include <Eigen/Cholesky>

namespace orrery {
namespace {

/// A matrix F with F Fᵀ equal to the covariance, however nearly singular that is.
Eigen::MatrixXd factorOf(const Eigen::MatrixXd& covariance) {
    const Scalars sizes = covariance.diagonal().cwiseMax(1e-300).cwiseSqrt();
    const Eigen::LDLT<Eigen::MatrixXd> parts(covariance.cwiseQuotient(sizes * sizes.transpose()));
    if (!(parts.vectorD().minCoeff() > -1e-6))
        throw Error(Core::tr("the covariance is not positive definite."));
    const Eigen::MatrixXd lower = parts.matrixL();
    return sizes.asDiagonal() *
           (parts.transpositionsP().transpose() * (lower * parts.vectorD().cwiseMax(0).cwiseSqrt().asDiagonal()));
}

bool feels(const Body& body, const TermSettings& term) {
    return term.enabled && (term.bodies.empty() ? !(body.figure().minor && body.mass > 0)
                                                : std::ranges::count(term.bodies, body.name) > 0);
}

/// Each clone is a change to the scenario, which is quicker without the bodies that no path or term can need.
Scenario withoutBystanders(Scenario scenario, Index kept) {
    std::vector<bool> unneeded;
    for (const Body& body : scenario.bodies)
        unneeded.push_back(body.mass == 0 || body.figure().minor);
    unneeded[kept] = false;
    const auto rows = scenario.bodies.rowsByName();
    for (const TermSettings& term : scenario.nbody().forces.terms)
        if (!term.bodies.empty() && !feels(scenario.bodies[kept], term))
            unneeded[rows.at(term.bodies.front())] = false; // so that the terms keep their numbers
    removeBodies(scenario, unneeded);
    return scenario;
}

/// The long and short axes in arcseconds, and the long one's angle from north through east.
void setEllipse(Place& place, const Eigen::Matrix2d& covariance) {
    const double mean = covariance.trace() / 2, half = (covariance(1, 1) - covariance(0, 0)) / 2,
                 swing = std::hypot(half, covariance(0, 1));
    place.sigma = std::sqrt(mean + swing) / degree * 3600;
    place.sigmaMinor = std::sqrt(std::max(0.0, mean - swing)) / degree * 3600;
    place.sigmaAngle = std::fmod(std::atan2(covariance(0, 1), half) / 2 / degree + 180, 180);
}

} // namespace

OrbitSpread::OrbitSpread(const Scenario& scenario, Index row, const Progress& progress)
    : m_name(scenario.bodies[row].name) {
    const Body& body = scenario.bodies[row];
    if (!body.covariance)
        throw Error(Core::tr("“%1” has no covariance. Fit its orbit, or import one that has.").arg(excerpt(m_name)));
    if (std::ranges::count(scenario.nbody().burns, m_name, &Burn::body) > 0)
        throw Error(Core::tr("An uncertain orbit must be that of a small body, whose forces never start or stop."));
    m_covariance = covarianceOf(body, scenario);
    m_factor = locatingKey(m_name, [&] { return factorOf(m_covariance.matrix); });
    m_whole = scenario;
    if (std::abs(m_covariance.date - scenario.dateAt(scenario.time)) > 1e-3) {
        m_whole = forAstrometry(m_whole);
        m_whole.nbody().collisions = "none";
        m_whole.nbody().events = {};
        m_whole = flownTo(m_whole, scenario.timeAt(m_covariance.date), progress);
    }
    m_scenario = withoutBystanders(m_whole, row);
    const std::vector<TermSettings>& terms = m_scenario.nbody().forces.terms;
    for (std::size_t k = 0; k < terms.size(); ++k)
        if (feels(body, terms[k]))
            m_terms.push_back(k);

    m_values.resize(m_factor.rows());
    for (Index k = 0; const std::string& path : m_covariance.parameters) {
        m_values[k] = followPath(m_scenario, path).number();
        const auto [owner, key] = splitBodyPath(m_scenario.bodies, path);
        const auto term = std::ranges::find_if(m_terms, [&](std::size_t number) {
            return path.starts_with("forces.terms." + std::to_string(number) + ".");
        });
        if (term != m_terms.end())
            m_numbers.push_back({static_cast<std::size_t>(term - m_terms.begin()), path.substr(path.rfind('.') + 1),
                                 std::sqrt(m_covariance.matrix(k, k)) + 1e-300});
        else if (owner < 0 || m_scenario.bodies[owner].name != m_name ||
                 !(key.starts_with("orbit.") || key.starts_with("position.") || key.starts_with("velocity.")))
            throw Error(Core::tr("The covariance of “%1” names %2, which is not one of its numbers.")
                            .arg(excerpt(m_name), excerpt(path)));
        ++k;
    }
}

std::optional<SmallBody> OrbitSpread::moved(const Scalars& offsets) const {
    std::vector<Override> changes;
    for (Index k = 0; k < dimensions() && !offsets.isZero(0); ++k)
        changes.push_back({m_covariance.parameters[k], formatNumber(m_values[k] + offsets[k])});
    try {
        const Scenario changed = changes.empty() ? m_scenario : withOverrides(m_scenario, changes);
        SmallBody body{changed.bodies[changed.bodies.find(m_name)].motion, {}, m_name};
        for (const std::size_t term : m_terms)
            body.terms.push_back(changed.nbody().forces.terms[term]);
        return body;
    } catch (const Error&) {
        return std::nullopt;
    }
}

Eigen::MatrixXd OrbitSpread::slopesAt(const Scalars& point) const {
    const auto numbersAt = [&](const Scalars& near) {
        Scalars numbers = Scalars::Constant(6 + std::ssize(m_numbers), NAN);
        if (const std::optional<SmallBody> body = at(near)) {
            numbers.head<6>() << body->motion.position, body->motion.velocity;
            for (Index k = 6; const TermNumber& number : m_numbers)
                numbers[k++] = body->terms[number.term].number(number.key);
        }
        return numbers;
    };
    constexpr double nudge = 0.05;
    Eigen::MatrixXd slopes(6 + std::ssize(m_numbers), dimensions());
    for (Index k = 0; k < dimensions(); ++k) {
        const Scalars step = nudge * Scalars::Unit(dimensions(), k);
        slopes.col(k) = (numbersAt(point + step) - numbersAt(point - step)) / (2 * nudge);
    }
    return slopes;
}

std::vector<SmallBody> OrbitSpread::clones(Index count) const {
    const Eigen::MatrixXd& samples = m_covariance.samples;
    std::vector<SmallBody> bodies;
    Random random(1);
    for (Index k = 0; k < (isFamily() ? samples.rows() : 10 * count) && std::ssize(bodies) < count; ++k)
        if (auto body = isFamily() ? moved(samples.row(k))
                                   : at(Scalars::NullaryExpr(dimensions(), [&] { return random.normal(); })))
            bodies.push_back(std::move(*body));
    return bodies;
}

Index uncertainBody(const Scenario& scenario, const std::string& name) {
    Index row = name.empty() ? scenario.bodies.size() - 1 : bodyNamed(name, scenario);
    while (name.empty() && row >= 0 && !scenario.bodies[row].covariance)
        --row;
    if (row < 0 || scenario.isCloth() || scenario.units.isDimensionless())
        throw Error(Core::tr("No body has a covariance. Fit an orbit, or import one that has."));
    return row;
}

void requireCloneCount(Index count) {
    constexpr Index most = 100'000;
    if (count < 1 || count > most)
        throw Error(Core::tr("The number of clones must be from 1 to %1.").arg(most));
}

void addClones(Scenario& scenario, Index row, Index count, const Progress& progress) {
    requireCloneCount(count);
    const OrbitSpread spread(scenario, row, stageOf(progress, 0, 0.3));
    std::vector<SmallBody> clones = spread.clones(count);
    const Body original = scenario.bodies[row];
    if (spread.time() != scenario.time) {
        const PlanetTable table(spread.scenario(), spread.time(), scenario.time, stageOf(progress, 0.3, 0.5));
        for (double done = 0; SmallBody & clone : clones) {
            reportProgress(progress, 0.5 + 0.5 * done++ / static_cast<double>(clones.size()));
            clone.motion = FlownPath(table, spread.time(), clone, scenario.time, scenario.time).at(scenario.time);
        }
    }
    std::vector<TermSettings>& terms = scenario.nbody().forces.terms;
    const std::size_t given = terms.size();
    for (int number = 0; const SmallBody& clone : clones) {
        if (!clone.motion.position.allFinite())
            continue;
        Body body;
        do
            body.name = original.name + " #" + std::to_string(++number);
        while (scenario.bodies.find(body.name) >= 0);
        body.parent = original.parent;
        body.motion = clone.motion;
        body.editLook().colour = "#ff8a5c";
        for (std::size_t k = 0, own = 0; k < given; ++k) {
            if (!feels(original, terms[k]))
                continue;
            if (const TermSettings& term = clone.terms[own++];
                term.values != terms[k].values && !terms[k].bodies.empty())
                terms.emplace_back(term).bodies = {body.name};
            else if (!terms[k].bodies.empty())
                terms[k].bodies.push_back(body.name);
        }
        scenario.bodies.add(std::move(body));
    }
}

void addErrorEllipses(const Scenario& scenario, Index row, std::span<const double> times,
                      std::span<Place* const> places, double au, const Progress& progress) {
    const OrbitSpread spread(scenario, row, stageOf(progress, 0, 0));
    const double lightSpeed = scenario.units.isDimensionless() ? INFINITY : scenario.units.lightSpeed();
    std::vector<double> then; // when the light left
    for (std::size_t k = 0; k < times.size(); ++k)
        then.push_back(std::isnan(places[k]->distance) ? spread.time()
                                                       : times[k] - places[k]->distance / au / lightSpeed);
    const auto [first, last] = std::ranges::minmax(then);
    const PlanetTable table(spread.scenario(), std::min(first, spread.time()), std::max(last, spread.time()), progress);
    const FlownPath best(table, spread.time(), spread.best(), first, last, &spread.termNumbers());
    const Mat3 catalogue = catalogueAxes(scenario);
    // East, north and outward, over the distance.
    const auto axesAt = [&](const Place& place) -> Mat3 {
        return (catalogue * horizonAxes(place.dec, place.ra)).transpose() * (au / place.distance);
    };

    std::vector<Eigen::Matrix2d> covariances(times.size(), Eigen::Matrix2d::Zero());
    if (spread.isFamily()) {
        const std::vector<SmallBody> clones = spread.clones(200);
        std::vector<double> counts(times.size());
        for (const SmallBody& clone : clones) {
            reportProgress(progress, 1);
            const FlownPath path(table, spread.time(), clone, first, last);
            for (std::size_t k = 0; k < times.size(); ++k) {
                const Vec3 seen = Vec3::UnitZ() + axesAt(*places[k]) * (path.at(then[k]) - best.at(then[k])).position;
                const Eigen::Vector2d offset = angleBetween(seen, Vec3::UnitZ()) * seen.head<2>().normalized();
                if (seen.allFinite())
                    covariances[k] += (offset * offset.transpose() - covariances[k]) / ++counts[k];
            }
        }
    } else {
        const Eigen::MatrixXd slopes = spread.slopesAt(Scalars::Zero(spread.dimensions()));
        for (std::size_t k = 0; k < times.size(); ++k) {
            const Eigen::MatrixXd onSky =
                axesAt(*places[k])
                    .topRows<2>()
                    .lazyProduct(best.slopesAt(then[k]).topRows<3>().lazyProduct(slopes).eval());
            covariances[k] = onSky.lazyProduct(onSky.transpose());
        }
    }
    for (std::size_t k = 0; k < times.size(); ++k)
        setEllipse(*places[k], covariances[k]);
}

} // namespace orrery
