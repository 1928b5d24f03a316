#include "core/fitting/fit.h"
#include "core/fitting/orbit_search.h"
#include "core/model/covariance.h"
#include "core/nbody/terms/registry.h"
#include "core/orbits/elements.h"
#include "core/sky/flight.h"
#include "core/sky/magnitude.h"
#include "core/sky/observer.h"
#include "core/sky/orientation.h"
#include "core/sky/time_scales.h"

#include <regex>

namespace orrery {
namespace {

constexpr double arcseconds = 3600 / degree;

/// The sightlines that a fit has kept, as a function of the position, the velocity and the term numbers.
class AstrometricModel final : public FitModel {
public:
    explicit AstrometricModel(const FoundOrbit& found) : m_model(found.correction.model) {
        const TrialOrbit& best = found.orbits.front();
        for (std::size_t k = 0; k < best.misses.size(); ++k) {
            if (const Sightline& line = found.correction.lines[k]; !line.isLeftOut && !best.isRejected[k]) {
                m_lines.push_back(line);
                m_whitening.emplace_back(line.weight * best.misses[k].whitening);
                m_normalisation += 2 * std::log(2 * pi * squared(arcseconds) / m_whitening.back().diagonal().prod());
            }
        }
    }

    Eigen::MatrixXd residuals(const Eigen::MatrixXd& points) const override {
        Eigen::MatrixXd all(2 * m_lines.size(), points.cols());
        for (Index column = 0; column < points.cols(); ++column)
            all.col(column) = linearised(points.col(column), false).residuals;
        return all;
    }
    double normalisation(const Scalars& /*point*/) const override { return m_normalisation; }
    std::pair<double, Scalars> gradient(const Scalars& point) const override {
        const Linearisation found = linearised(point, true);
        return {logLikelihood(point, found.residuals), -found.jacobian.transpose() * found.residuals};
    }

private:
    Linearisation linearised(const Scalars& point, bool withSlopes) const {
        Linearisation found{Scalars(2 * m_lines.size()), Eigen::MatrixXd(2 * m_lines.size(), point.size())};
        for (Index k = 0; const Miss& miss : m_model.misses(point, m_lines, withSlopes)) {
            found.residuals.segment<2>(2 * k) = m_whitening[k] * miss.residual;
            found.jacobian.middleRows<2>(2 * k) = m_whitening[k] * miss.slopes;
            ++k;
        }
        return found;
    }

    OrbitModel m_model;
    std::vector<Sightline> m_lines;
    std::vector<Eigen::Matrix2d> m_whitening;
    double m_normalisation = 0;
};

/// The name under which the scenario already has this small body, if it has.
std::string ownNameIn(const Scenario& scenario, const std::string& name) {
    try {
        const Body& body = scenario.bodies[bodyNamed(name, scenario)];
        return body.mass == 0 || body.figure().minor ? body.name : std::string();
    } catch (const Error&) {
        return {};
    }
}

OrbitModel modelFor(const std::shared_ptr<const PlanetTable>& table, const std::string& name, const std::string& itself,
                    const Names& free) {
    OrbitModel model{table, 0, {{}, {}, itself}};
    if (free.empty())
        return model;
    static const std::regex comet(R"(\d*[PCDXI]([/-].*)?)");
    TermSettings& term = model.body.terms.emplace_back(TermSettings{&termKindNamed("nongravitational")});
    term.values["source"] = table->bodies().body(table->sun()).name;
    term.values["law"] = std::string(std::regex_match(name, comet) ? "water-ice" : "inverse-square");
    for (const std::string& given : free) {
        const std::string key = "A" + given.substr(given.size() - 1);
        if (lowered(given) != lowered(key) || key < "A1" || key > "A3" ||
            std::ranges::count(model.numbers, key, &TermNumber::key) > 0)
            throw Error(
                Core::tr("“%1” cannot be freed. For astrometry the orbit is always free, and A1, A2 and A3 may be.")
                    .arg(excerpt(given)));
        model.numbers.push_back({0, key, 1e-10 / table->scenario().units.inSi(dimension::acceleration)});
    }
    return model;
}

/// The median of what the observed magnitudes give; 0 if there are none.
double absoluteMagnitudeOf(const FoundOrbit& found, const std::vector<Astrometry>& all) {
    const PlanetTable& table = *found.correction.model.table;
    const double au = si::au / table.scenario().units.inSi(dimension::length);
    Body standard;
    standard.absoluteMagnitude = 1;
    std::vector<double> values;
    for (std::size_t k = 0; const Sightline& line : found.correction.lines) {
        const Vec3 offset = found.orbits.front().misses[k++].offset,
                   fromSun = line.eye + offset - table.at(table.sun(), line.time).position;
        values.push_back(1 + all[line.index].magnitude -
                         magnitudeOf(standard, fromSun / au, offset / au, angleBetween(offset, fromSun) / degree));
    }
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    std::ranges::sort(values);
    return values.empty() ? 0 : std::round(100 * values[values.size() / 2]) / 100;
}

void listResiduals(const FoundOrbit& found, FitOutcome& outcome, std::vector<FitResidual>& residuals) {
    using enum FitResidual::Status;
    const TrialOrbit& best = found.orbits.front();
    double squares = 0, count = 0;
    outcome.chi2 = 0;
    for (std::size_t k = 0; k < best.misses.size(); ++k) {
        const Sightline& line = found.correction.lines[k];
        const Miss& miss = best.misses[k];
        FitResidual& one = residuals[line.index];
        one.status = line.isLeftOut ? leftOut : best.isRejected[k] ? rejected : used;
        for (Index axis = 0; axis < 2; ++axis) {
            one.residual[axis] = arcseconds * miss.residual[axis];
            one.sigma[axis] = arcseconds * std::sqrt(line.covariance(axis, axis));
        }
        outcome.rejected += one.status == rejected ? 1 : 0;
        if (one.status == used) {
            outcome.chi2 += (line.weight * miss.whitening * miss.residual).squaredNorm();
            squares += miss.residual.squaredNorm();
            count += 2;
        }
    }
    outcome.rms = arcseconds * std::sqrt(squares / count);
    outcome.hasConverged = best.hasConverged && best.badness < 15;
    if (best.badness >= 6)
        outcome.warnings.push_back(
            Core::tr("No orbit fits the observations of %1 within their uncertainties. They may be of several "
                     "objects, or need A1, A2 and A3.")
                .arg(outcome.name));
}

/// The covariance, and the parameters of the summary. `firstTerm` is the place that the body's term will have.
Covariance describeErrors(const FoundOrbit& found, std::size_t firstTerm, FitOutcome& outcome) {
    const Correction& correction = found.correction;
    const TrialOrbit& best = found.orbits.front();
    const Scenario& planets = correction.model.table->scenario();
    const Scalars point = correction.sky.pointOf(best.coordinates);
    const Eigen::MatrixXd factor = correction.sky.slopesAt(best.coordinates) * best.errors.factor;
    Covariance covariance{{}, planets.dateAt(correction.model.time), factor * factor.transpose(), planets.units, {}};
    for (Index k = 0; k < point.size(); ++k) {
        const bool isTerm = k >= 6;
        covariance.parameters.push_back(
            isTerm ? "forces.terms." + std::to_string(firstTerm) + "." + correction.model.numbers[k - 6].key
                   : "bodies." + outcome.name + (k < 3 ? ".position." : ".velocity.") + "xyz"[k % 3]);
        outcome.parameters.push_back({covariance.parameters.back(),
                                      isTerm  ? dimension::acceleration
                                      : k < 3 ? dimension::length
                                              : dimension::speed,
                                      point[k]});
    }
    Eigen::MatrixXd points;
    if (outcome.hasConverged || best.badness < 6) {
        points = isWellDetermined(found) ? points : familyOf(found);
        outcome.hasConverged = outcome.hasConverged || points.size() > 0;
    }
    if (points.size() > 0) {
        covariance.samples = points.rowwise() - point.transpose();
        outcome.family = points.rows();
        const Eigen::MatrixXd spread = covariance.samples.transpose() * covariance.samples / points.rows();
        covariance.matrix = spread + 1e-9 * Eigen::MatrixXd(spread.diagonal().asDiagonal());
        Scalars distances =
            (points.leftCols<3>().rowwise() - correction.sky.observer.position.transpose()).rowwise().norm();
        std::ranges::sort(distances);
        const auto distanceAt = [&](Index hundredths) {
            return formatQuantity(distances[points.rows() * hundredths / 100], dimension::length, planets.units, 2);
        };
        outcome.warnings.push_back(Core::tr("The arc does not fix the orbit of %1: it was between %2 and %3 away. %4 "
                                            "orbits that fit are saved with it.")
                                       .arg(outcome.name, distanceAt(1), distanceAt(99), outcome.family));
    }
    for (Index k = 0; k < point.size(); ++k) {
        if (std::ranges::count(best.errors.degenerate, k) > 0 && outcome.family == 0)
            outcome.degenerate.push_back(covariance.parameters[k]);
        else if (outcome.hasConverged)
            outcome.parameters[k].sigma = std::sqrt(covariance.matrix(k, k));
    }
    return covariance;
}

/// The elements about the Sun, with their linear errors or their spread over the family.
std::vector<FitParameter> elementsOf(const OrbitModel& model, const Scalars& point, const Eigen::MatrixXd& covariance) {
    const PlanetTable& table = *model.table;
    const auto elementsAt = [&](const Scalars& at) {
        const Orbit orbit = timedOrbitOf(model.bodyAt(at).motion - table.at(table.sun(), model.time),
                                         table.bodies().forces().gm[table.sun()], model.time);
        return (Scalars(7) << orbit.a.value_or(NAN), orbit.q.value_or(NAN), orbit.e, orbit.i, orbit.node, orbit.peri,
                orbit.meanAnomaly.value_or(NAN))
            .finished();
    };
    const Scalars values = elementsAt(point);
    Eigen::MatrixXd slopes(7, 6);
    for (Index k = 0; k < 6; ++k) {
        const Scalars step = 1e-7 * point.segment<3>(k / 3 * 3).norm() * Scalars::Unit(point.size(), k);
        slopes.col(k) = (elementsAt(point + step) - elementsAt(point - step)).unaryExpr([](double change) {
            return std::abs(change) > 180 ? std::remainder(change, 360) : change;
        }) / (2 * step[k]);
    }
    const Scalars sigmas = (slopes * covariance.topLeftCorner<6, 6>() * slopes.transpose()).diagonal().cwiseSqrt();
    std::vector<FitParameter> elements;
    for (Index k = 0; const char* key : {"a", "q", "e", "i", "node", "peri", "M"}) {
        elements.push_back({key,
                            k < 2    ? dimension::length
                            : k == 2 ? dimension::none
                                     : dimension::angle,
                            values[k], sigmas[k]});
        ++k;
    }
    return elements;
}

/// Fits one object after another, and gathers them in one scenario.
class OrbitFits {
public:
    OrbitFits(const std::vector<Astrometry>& observations, const Scenario& planets, const FitRequest& request,
              const Progress& progress)
        : m_all(observations), m_planets(planets), m_request(request) {
        const auto [first, last] = std::ranges::minmax_element(observations, {}, &Astrometry::date);
        m_table = std::make_shared<PlanetTable>(planets, planets.timeAt(first->date - 5 * si::day),
                                                planets.timeAt(last->date), progress);
        for (const Astrometry& one : observations) {
            FitResidual& residual = m_result.residuals.emplace_back();
            static_cast<Provenance&>(residual) = one;
            residual.name = one.object();
            residual.observer = one.station;
            residual.time = planets.timeAt(one.date);
            residual.observed = {one.ra, one.dec};
        }
    }

    void fit(const std::string& name, const std::vector<Index>& rows, const Progress& progress) {
        std::vector<Sightline> lines = sightlinesOf(m_all, rows, *m_table);
        for (Sightline& line : lines)
            line.isLeftOut = m_request.leftOut.contains(line.index);
        const std::string itself = ownNameIn(m_planets, name);
        FitOutcome& outcome =
            m_result.outcomes.emplace_back(FitOutcome{.name = name, .observations = std::ssize(rows)});
        const auto usable = std::ranges::count(lines, false, &Sightline::isLeftOut);
        const bool isEnough = usable >= 3 && lines.back().time > lines.front().time;
        const OrbitModel model = modelFor(m_table, name, itself, m_request.free);
        const std::optional<FoundOrbit> found = isEnough ? findOrbit(model, lines, progress) : std::nullopt;
        if (!found) {
            outcome.warnings.push_back(
                isEnough ? Core::tr("No orbit was found for %1.").arg(name)
                         : Core::tr("An orbit needs three observations at different times, and %1 has %2.")
                               .arg(name, usable));
            return;
        }
        listResiduals(*found, outcome, m_result.residuals);
        add(*found, outcome);
    }

    FitResult finish(const Progress& progress) {
        if (!m_hasScenario)
            throw Error(m_result.outcomes.front().warnings.front());
        Scenario& scenario = m_result.scenario;
        if (!m_request.epoch.empty())
            scenario = flownTo(scenario, parseSkyTime(m_request.epoch, scenario), progress);
        return std::move(m_result);
    }

private:
    void startAt(double time, const std::string& name) {
        Scenario& scenario = m_result.scenario = m_planets;
        // The table has no test particles, so a scenario with some must be run itself.
        if (std::ranges::count(m_planets.bodies, 0.0, &Body::mass) > 0) {
            scenario = flownTo(forAstrometry(scenario), time, {});
        } else {
            scenario.bodies.setState(m_table->scenarioAt(time).bodies.state());
            scenario.time = time;
        }
        scenario.integrator = forAstrometry(m_planets).integrator;
        scenario.name = scenario.view.selected = name;
        scenario.description = Core::tr("The orbit of %1, fitted to its observations.").arg(name);
        scenario.placementRules.reset();
        scenario.resume.reset();
        scenario.lesson.clear();
        m_hasScenario = true;
    }

    void add(const FoundOrbit& found, FitOutcome& outcome) {
        const OrbitModel& model = found.correction.model;
        if (!m_hasScenario)
            startAt(model.time, outcome.name);
        Scenario& scenario = m_result.scenario;
        Body body;
        if (const Index old = scenario.bodies.find(model.body.itself); old >= 0) {
            body = scenario.bodies[old];
            std::vector<bool> flagged(scenario.bodies.size());
            flagged[old] = true;
            removeBodies(scenario, flagged);
        }
        body.name = outcome.name = body.name.empty() ? scenario.bodies.freeName(outcome.name) : body.name;
        body.parent = m_table->bodies().body(m_table->sun()).name;
        body.typedOrbit.reset();
        if (const double magnitude = absoluteMagnitudeOf(found, m_all); magnitude != 0)
            body.absoluteMagnitude = magnitude;
        std::vector<TermSettings>& terms = scenario.nbody().forces.terms;
        const Covariance covariance = describeErrors(found, terms.size(), outcome);
        const Scalars point = found.correction.sky.pointOf(found.orbits.front().coordinates);
        outcome.epoch = model.time;
        outcome.elements =
            elementsOf(model, point, covariance.matrix * (outcome.hasConverged && outcome.family == 0 ? 1 : NAN));
        const auto likelihood = std::make_shared<AstrometricModel>(found);
        likelihood->parameters = outcome.parameters;
        outcome.model = likelihood;

        const SmallBody best = model.bodyAt(point);
        body.motion = model.time == scenario.time
                          ? best.motion
                          : FlownPath(*m_table, model.time, best, scenario.time, scenario.time).at(scenario.time);
        if (!body.motion.position.allFinite()) {
            outcome.warnings.push_back(
                Core::tr("%1 has struck a planet by the scenario's date, and is not in it. Fit it alone.")
                    .arg(body.name));
            return;
        }
        body.covariance =
            outcome.hasConverged && outcome.degenerate.empty() ? std::make_shared<Covariance>(covariance) : nullptr;
        for (const TermSettings& term : best.terms)
            terms.emplace_back(term).bodies = {body.name};
        scenario.bodies.add(std::move(body));
    }

    const std::vector<Astrometry>& m_all;
    const Scenario& m_planets;
    const FitRequest& m_request;
    std::shared_ptr<const PlanetTable> m_table;
    FitResult m_result;
    bool m_hasScenario = false;
};

} // namespace

FitResult fitOrbits(const std::vector<Astrometry>& observations, const Scenario& planets, const FitRequest& request,
                    const Progress& progress) {
    if (planets.isCloth() || !isDated(planets) || planets.bodies.find("Earth") < 0 ||
        planets.bodies[planets.bodies.find("Earth")].mass == 0)
        throw Error(Core::tr("Astrometry needs a solar system with an epoch, real units and the Earth."));
    Names names;
    std::map<std::string, std::vector<Index>> rows;
    for (Index row = 0; row < std::ssize(observations); ++row) {
        std::vector<Index>& own = rows[observations[row].object()];
        if (own.empty())
            names.push_back(observations[row].object());
        own.push_back(row);
    }
    OrbitFits fits(observations, planets, request, stageOf(progress, 0, 0.4));
    const double share = 0.6 / static_cast<double>(names.size());
    for (double done = 0.4; const std::string& name : names) {
        fits.fit(name, rows[name], stageOf(progress, done, done + share));
        done += share;
    }
    return fits.finish(stageOf(progress, 1, 1));
}

} // namespace orrery
