#include "core/sky/transfer.h"

#include "core/analysis/prediction.h"
#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"
#include "core/sky/flight.h"
#include "core/sky/time_scales.h"

#include <Eigen/LU>

namespace orrery {
namespace {

constexpr int mostCorrections = 25;

/// The unit vector nearest to `wanted` that is at right angles to `along`.
Vec3 squareTo(const Vec3& along, const Vec3& wanted) {
    const Vec3 part = wanted - wanted.dot(along) * along;
    return part.norm() > 1e-9 * wanted.norm() ? part.normalized() : along.unitOrthogonal();
}

class Planner {
public:
    Planner(Ephemeris& ephemeris, const Route& route, const TransferOptions& options, Transfer& transfer,
            const Progress& progress)
        : m_ephemeris(ephemeris), m_route(route), m_options(options), m_transfer(transfer),
          m_scenario(transfer.scenario), m_progress(progress), m_origin(ephemeris.scenario().bodies[route.from]),
          m_destination(ephemeris.scenario().bodies[route.to]), m_originGm(ephemeris.scenario().gm(route.from)),
          m_destinationGm(ephemeris.scenario().gm(route.to)) {}

    void plan() {
        const Motion start = aboutCentre(m_route.from, m_transfer.departure),
                     end = aboutCentre(m_route.to, m_transfer.arrival);
        const auto arc = cheapestArc(start, end, m_transfer.arrival - m_transfer.departure,
                                     m_ephemeris.scenario().gm(m_route.centre), m_route.revolutions);
        if (!arc)
            throw Error(Core::tr("No transfer is possible in this range."));
        m_transfer.c3 = arc->departure.squaredNorm();
        m_transfer.arrivalSpeed = arc->arrival.norm();
        m_pole = end.position.cross(end.velocity);
        m_scale = end.position.norm();
        m_pass = m_options.pass.value_or(3 * sizeOf(m_destination, end));
        if (m_pass < m_destination.radius)
            throw Error(Core::tr("A pass at %1 from its centre would hit “%2”.")
                            .arg(shown(m_pass), excerpt(m_destination.name)));
        launch(start, arc->departure);
        // A close pass bends neighbouring paths too much for their derivatives to hold. So those are taken short of it,
        // and the last corrections keep them.
        const double impact = impactFor(squared(m_transfer.arrivalSpeed));
        m_early = std::min(20 * impact / m_transfer.arrivalSpeed, 0.02 * (m_transfer.arrival - m_transfer.departure));
        std::optional<Mat3> kept;
        if (m_destinationGm > 0) {
            correct(0.02 * impact, {});
            kept = errorByBurn(trialFlight({}), {});
        }
        m_early = 0;
        correct(1e-10 * m_scale, kept);
        finish();
    }

private:
    Motion aboutCentre(Index row, double time) const {
        return m_ephemeris.at(row, time) - m_ephemeris.at(m_route.centre, time);
    }
    std::string shown(double length) const {
        return formatQuantity(length, dimension::length, m_ephemeris.scenario().units);
    }
    Burn& burn() { return m_scenario.nbody().burns[m_burn]; }

    /// A point mass is given about the share of its Hill sphere that a planet fills.
    double sizeOf(const Body& body, const Motion& orbit) const {
        return body.radius > 0 ? body.radius
                               : 0.004 * hillRadius(orbit.position.norm(), body.mass,
                                                    m_ephemeris.scenario().bodies[m_route.centre].mass);
    }

    /// Puts the craft where one burn along its orbit gives it this velocity at infinity.
    void launch(const Motion& orbit, const Vec3& excess) {
        m_scenario = m_ephemeris.scenarioAt(m_transfer.departure);
        const Body origin = m_scenario.bodies[m_scenario.bodies.find(m_origin.name)];
        const double size = sizeOf(origin, orbit), radius = size + m_options.parking.value_or(size / 20);
        Body craft;
        craft.name = m_craft = m_scenario.bodies.freeName("Craft");
        craft.editLook().colour = "#7dffb0";
        Burn first{craft.name, m_transfer.departure};
        double lead = 0;
        // Too small a body holds no orbit, and the craft sets out from beside it.
        const double hill =
            hillRadius(orbit.position.norm(), origin.mass, m_ephemeris.scenario().bodies[m_route.centre].mass);
        if (m_options.parking && !(radius < hill / 3))
            throw Error(
                Core::tr("“%1” cannot hold an orbit %2 from its centre.").arg(excerpt(origin.name), shown(radius)));
        if (radius < hill / 3) {
            const Vec3 out = excess.normalized(), normal = squareTo(out, origin.pole);
            const double eccentricity = 1 + radius * excess.squaredNorm() / m_originGm;
            const Vec3 periapsis = Eigen::AngleAxisd(-std::acos(-1 / eccentricity), normal) * out;
            const double speed = std::sqrt(m_originGm / radius);
            craft.parent = origin.name;
            craft.motion = origin.motion + Motion{radius * periapsis, speed * normal.cross(periapsis)};
            first.prograde = burnToCircle(excess.norm(), radius, m_originGm);
            lead = 2 * pi * radius / speed;
        } else {
            craft.parent = m_ephemeris.scenario().bodies[m_route.centre].name;
            craft.motion =
                origin.motion + Motion{std::max(2 * radius, 1e-7 * m_scale) * excess.normalized(), Vec3::Zero()};
            setChange(first, burnAxes(orbit).transpose() * excess);
        }
        m_scenario.bodies.add(std::move(craft));
        m_scenario = flownTo(m_scenario, m_transfer.departure - lead, {});
        m_scenario.pastEvents = {};
        m_burn = m_scenario.nbody().burns.size();
        m_scenario.nbody().burns.push_back(first);
    }

    static void setChange(Burn& burn, const Vec3& change) {
        burn.prograde = change.x();
        burn.radial = change.y();
        burn.normal = change.z();
    }

    Motion craftFrom(const Scenario& at, const std::string& name) const {
        const Index craft = at.bodies.find(m_craft), other = at.bodies.find(name);
        return craft < 0 || other < 0 ? Motion() * NAN : at.bodies[craft].motion - at.bodies[other].motion;
    }

    /// How far from the centre a craft must aim, to be bent to the distance of the pass.
    double impactFor(double c3) const { return std::sqrt(squared(m_pass) + 2 * m_destinationGm * m_pass / c3); }

    /// The craft's motion relative to the destination, `m_early` before the arrival. Collisions are off, because a
    /// trial may go through the destination.
    Motion trialFlight(const Progress& progress) const {
        Scenario trial = m_scenario;
        trial.nbody().collisions = "none";
        return craftFrom(flownTo(trial, m_transfer.arrival - m_early, progress), m_destination.name);
    }

    /// The error in the B plane, and along the approach that of the time. It is nearly linear in the burn, as the
    /// position itself is not once the destination bends the path.
    Vec3 errorOf(const Motion& arriving) const {
        const auto path = hyperbolaOf(arriving, m_destinationGm);
        if (!path)
            return Vec3::Constant(NAN);
        return path->aimPoint - impactFor(path->c3()) * path->incoming.cross(squareTo(path->incoming, m_pole)) +
               path->speedAtInfinity * (path->sincePeriapsis + m_early) * path->incoming;
    }

    Mat3 errorByBurn(const Motion& arriving, const Progress& progress) const {
        const Eigen::Matrix<double, 6, 3> state =
            derivativesByBurn(m_scenario, m_burn, m_transfer.arrival - m_early, progress);
        Mat3 derivatives;
        for (int k = 0; k < 3; ++k) {
            const Motion along{state.col(k).head<3>(), state.col(k).tail<3>()};
            const double step =
                1e-5 / std::max(along.position.norm() / std::max(arriving.position.norm(), 1e-9 * m_scale),
                                along.velocity.norm() / arriving.velocity.norm());
            derivatives.col(k) = (errorOf(arriving + along * step) - errorOf(arriving - along * step)) / (2 * step);
        }
        return derivatives;
    }

    void correct(double tolerance, const std::optional<Mat3>& kept) {
        int& round = m_transfer.corrections;
        const auto share = [&](double rounds) { return 1 - std::pow(0.7, round + rounds); };
        Motion arriving = trialFlight(stageOf(m_progress, share(0), share(0)));
        for (; round < mostCorrections; ++round) {
            const Vec3 error = errorOf(arriving), before = burn().change();
            if (!(error.norm() > tolerance))
                return;
            Vec3 step =
                (kept ? *kept : errorByBurn(arriving, stageOf(m_progress, share(0), share(0.5)))).inverse() * error;
            // Near the aim, a step that gains nothing has met the run's own rounding.
            int halvings = error.norm() < 1e-7 * m_scale ? 1 : 8;
            for (; halvings > 0 && step.allFinite(); --halvings, step /= 2) {
                setChange(burn(), before - step);
                arriving = trialFlight(stageOf(m_progress, share(0.5), share(1)));
                if (errorOf(arriving).norm() < error.norm())
                    break;
            }
            if (halvings == 0 || !step.allFinite())
                return setChange(burn(), before);
        }
    }

    void finish() {
        const Scenario end = flownTo(m_scenario, m_transfer.arrival, stageOf(m_progress, 1, 1));
        const Motion arriving = craftFrom(end, m_destination.name);
        m_transfer.approach = hyperbolaOf(arriving, m_destinationGm);
        m_transfer.miss = errorOf(arriving).norm();
        if (!(m_transfer.miss <= std::max(0.01 * m_pass, 1e-6 * m_scale)))
            throw Error(
                Core::tr("The burn could not be corrected to bring the craft to “%1”. Try other dates, or a more "
                         "accurate method.")
                    .arg(excerpt(m_destination.name)),
                Error::Cause::runStopped);
        const std::string parent = end.bodies[end.bodies.find(m_craft)].parent;
        m_transfer.departureBurn = burn().change().norm();
        if (parent == m_origin.name) {
            Motion leaving = craftFrom(flownTo(m_scenario, m_transfer.departure, {}), parent);
            leaving.velocity += burnAxes(leaving) * burn().change();
            m_transfer.escape = hyperbolaOf(leaving, m_originGm);
        }
        if (m_options.capture) {
            const Vec3 along = squareTo(arriving.position.normalized(), arriving.velocity);
            const double speed = m_destinationGm > 0 ? std::sqrt(m_destinationGm / arriving.position.norm()) : 0;
            Burn last{m_craft, m_transfer.arrival};
            setChange(last, burnAxes(craftFrom(end, parent)).transpose() * (speed * along - arriving.velocity));
            m_transfer.captureBurn = last.change().norm();
            m_scenario.nbody().burns.push_back(last);
        }
        m_scenario.view.selected = m_craft;
        m_scenario.view.destination = m_destination.name;
        m_scenario.view.prediction = true;
    }

    Ephemeris& m_ephemeris;
    const Route& m_route;
    const TransferOptions& m_options;
    Transfer& m_transfer;
    Scenario& m_scenario;
    const Progress& m_progress;
    const Body &m_origin, &m_destination;
    double m_originGm, m_destinationGm, m_pass = 0, m_scale = 0, m_early = 0;
    Vec3 m_pole = Vec3::UnitZ();
    std::string m_craft;
    std::size_t m_burn = 0;
};

} // namespace

Transfer planTransfer(Ephemeris& ephemeris, const Route& route, double departure, double flight,
                      const TransferOptions& options, const Progress& progress) {
    Transfer transfer{{}, departure, timesFrom(departure, flight, 2, ephemeris.scenario())[1], NAN, NAN};
    ephemeris.follow({route.from, route.to, route.centre});
    Planner(ephemeris, route, options, transfer, progress).plan();
    return transfer;
}

Names describeFlight(const Transfer& transfer) {
    const Units& units = transfer.scenario.units;
    const auto speed = [&](double value) { return formatQuantity(value, dimension::speed, units); };
    Names lines{Core::tr("Burn at departure: %1").arg(speed(transfer.departureBurn))};
    if (transfer.escape)
        lines.push_back(Core::tr("Escape: %1").arg(describeHyperbola(*transfer.escape, units)));
    if (transfer.approach)
        lines.push_back(Core::tr("Approach: %1").arg(describeHyperbola(*transfer.approach, units)));
    if (transfer.captureBurn > 0)
        lines.push_back(Core::tr("Burn at arrival: %1").arg(speed(transfer.captureBurn)));
    lines.push_back(Core::tr("Miss: %1. Corrections: %2")
                        .arg(formatQuantity(transfer.miss, dimension::length, units, 2), transfer.corrections));
    return lines;
}

std::string describeC3(double c3, const Units& units) {
    return units.isDimensionless() ? Core::number(c3, 4)
                                   : Core::number(c3 * squared(units.inSi(dimension::speed) / 1000), 4) + " km²/s²";
}

std::string describeHyperbola(const Hyperbola& hyperbola, const Units& units) {
    return Core::tr("C3 %1, %2 at infinity, periapsis %3")
        .arg(describeC3(hyperbola.c3(), units), formatQuantity(hyperbola.speedAtInfinity, dimension::speed, units),
             formatQuantity(hyperbola.periapsis, dimension::length, units));
}

} // namespace orrery
