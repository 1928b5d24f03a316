#include "core/sky/guided_flight.h"

#include "core/nbody/forces/direct_kernels.h"
#include "core/nbody/integrators/ias15.h"

namespace orrery {

Motion FlightStep::at(Index row, double time) const {
    const Eigen::MatrixXd& terms = series.terms;
    const double s = (time - start) / series.span;
    const Index rows = terms.rows() / 3;
    Motion motion;
    for (Index power = terms.cols() - 1; power >= 0; --power) {
        motion.velocity = s * motion.velocity + motion.position;
        motion.position =
            s * motion.position + Vec3(terms(row, power), terms(rows + row, power), terms(2 * rows + row, power));
    }
    return {motion.position, motion.velocity / series.span};
}

Eigen::Matrix<double, 6, Eigen::Dynamic> FlightStep::slopesAt(double time) const {
    Eigen::Matrix<double, 6, Eigen::Dynamic> slopes(6, series.terms.rows() / 3 - 1);
    for (Index k = 0; k < slopes.cols(); ++k) {
        const Motion change = at(k + 1, time);
        slopes.col(k) << change.position, change.velocity;
    }
    return slopes;
}

/// The force on the small bodies, as the only term of a system that has no others.
class GuidedFlight::Field {
public:
    Field(const PlanetTable& table, double time, std::span<const SmallBody> bodies)
        : m_table(table), m_count(std::ssize(bodies)), m_planets(table.bodies().forces().gm.size()),
          m_gm(table.bodies().forces().gm), m_state(table.majors() + m_count),
          m_all(Vectors::Zero(m_planets + m_count, 3)), m_pull(m_all) {
        table.writeMajors(time, m_state);
        Scenario few{.epoch = table.scenario().epoch, .time = time, .units = table.scenario().units};
        few.nbody().forces = table.scenario().nbody().forces;
        few.nbody().forces.terms.clear();
        const Index itself = table.find(bodies.front().itself);
        if (itself >= 0)
            m_gm[itself] = 0;
        for (Index row = 0; row < table.majors(); ++row) {
            Body planet = table.bodies().body(row);
            planet.motion = m_state[row];
            planet.parent.clear();
            few.bodies.add(std::move(planet));
        }
        for (const SmallBody& small : bodies) {
            Body body;
            body.name = '\0' + std::to_string(few.bodies.size());
            body.motion = small.motion;
            for (TermSettings term : small.terms) {
                term.bodies = {body.name};
                few.nbody().forces.terms.push_back(std::move(term));
            }
            few.bodies.add(std::move(body));
        }
        m_forces = OrderedBodies(std::move(few)).system.forces;
        for (ForceTerm& term : m_forces.terms) // the planets need no forces
            std::erase_if(term.targets, [&](const ForceTerm::Target& target) { return target.body < table.majors(); });
        if (m_forces.evolves() || (itself >= 0 && itself < table.majors()) ||
            std::ranges::any_of(m_forces.terms, [](const ForceTerm& term) { return !term.switchTimes.empty(); }))
            throw Error(Core::tr("An uncertain orbit must be that of a small body, whose forces never start or stop."));
    }

    static ForceModel modelOf(const std::shared_ptr<Field>& field) {
        ForceModel model;
        model.gm.setZero(field->m_count);
        model.terms.push_back(
            {.accelerate = [field](const ForceTerm&, const Instant& at, Vectors& sum) { field->add(at, sum); },
             .addChanges = [field](const Moment& moment, const Vectors& positions,
                                   Vectors& sum) { field->addChanges(moment.time, positions, sum); }});
        return model;
    }

    /// IAS15 sees a planet only once its pull is a fair part of the whole, and by then its step may be too long.
    double longestStep(double time, const State& bodies) {
        locate(time);
        Vectors velocity(m_planets, 3);
        m_table.writeMinors(time, m_all, &velocity);
        velocity.topRows(m_table.majors()) = m_state.velocity.topRows(m_table.majors());
        double shortest2 = INFINITY;
        for (Index i = 0; i < m_count; ++i) {
            const Motion body = bodies[i];
            for (Index j = 0; j < m_planets; ++j) {
                const double r2 = (m_all.row(j) - body.position.transpose()).squaredNorm(),
                             v2 = (velocity.row(j) - body.velocity.transpose()).squaredNorm();
                // A pass that changes the speed by under a part in 1e12 may be missed.
                if (r2 < shortest2 * v2 && squared(m_gm[j]) > 1e-24 * r2 * v2 * v2)
                    shortest2 = r2 / v2;
            }
        }
        return 0.6 * std::sqrt(shortest2);
    }

private:
    void locate(double time) {
        if (std::exchange(m_located, time) == time)
            return;
        m_table.writeMajors(time, m_state);
        m_all.topRows(m_table.majors()) = m_state.position.topRows(m_table.majors());
        m_table.writeMinors(time, m_all);
    }

    void add(const Instant& at, Vectors& sum) {
        locate(at.time);
        m_all.bottomRows(m_count) = m_state.position.bottomRows(m_count) = at.position;
        m_state.velocity.bottomRows(m_count) = at.velocity;
        m_forces.accelerate({at.time}, m_state, m_acceleration);
        m_pull.bottomRows(m_count).setZero();
        addPullOfMany({columnsOf(m_all), m_gm.data(), squared(m_forces.softening)}, {m_table.majors(), m_planets},
                      {m_planets, m_planets + m_count}, writableColumns(m_pull));
        sum += m_acceleration.bottomRows(m_count) + m_pull.bottomRows(m_count);
    }

    void addChanges(double time, const Vectors& positions, Vectors& sum) {
        locate(time);
        Mat3 tide = Mat3::Zero();
        for (Index j = 0; j < m_table.majors(); ++j) {
            const Vec3 r = positions.row(0) - m_all.row(j);
            tide += m_gm[j] / cubed(r.norm()) * (3 / r.squaredNorm() * r * r.transpose() - Mat3::Identity());
        }
        sum.bottomRows(sum.rows() - 1) += positions.bottomRows(sum.rows() - 1).lazyProduct(tide);
    }

    const PlanetTable& m_table;
    Index m_count, m_planets;
    Scalars m_gm;
    /// Among the major bodies and the small ones.
    ForceModel m_forces;
    State m_state;
    Vectors m_acceleration;
    /// Of the table's bodies and the small ones.
    Vectors m_all, m_pull;
    double m_located = NAN;
};

GuidedFlight::GuidedFlight(const PlanetTable& table, double time, std::span<const SmallBody> bodies,
                           const std::vector<TermNumber>* varied)
    : m_field(std::make_shared<Field>(table, time, bodies)), m_time(time) {
    const auto system = std::make_shared<System>(System{Field::modelOf(m_field)});
    State start(varied ? 7 + std::ssize(*varied) : std::ssize(bodies));
    for (Index row = 0; row < std::ssize(bodies); ++row)
        start.set(row, bodies[row].motion);
    if (varied) {
        start.position.middleRows<3>(1).setIdentity();
        start.velocity.middleRows<3>(4).setIdentity();
        system->forces.variations.resize(6);
        for (const TermNumber& number : *varied) {
            ForceVariation& variation = system->forces.variations.emplace_back();
            for (const double nudge : {number.nudge, -number.nudge}) {
                SmallBody near = bodies.front();
                near.terms[number.term].values[number.key] = near.terms[number.term].number(number.key) + nudge;
                variation.neighbours.push_back(
                    {1 / (2 * nudge), std::make_shared<ForceModel>(
                                          Field::modelOf(std::make_shared<Field>(table, time, std::span(&near, 1))))});
            }
        }
    }
    m_stepper = makeIas15({system, start, m_field->longestStep(time, start) / 4, ias15Tolerance, time});
}

std::optional<FlightStep> GuidedFlight::step(double until) {
    const double longest = m_field->longestStep(m_time, m_stepper->state());
    while (m_time != until) {
        const double size = std::min(longest, m_stepper->wantedStep()),
                     next = size >= std::abs(until - m_time) ? until : m_time + std::copysign(size, until - m_time);
        if (!(size > 1e-13 * std::abs(m_time)) && next != until)
            break;
        if (m_stepper->attempt(next - m_time))
            return FlightStep{std::exchange(m_time, next), m_stepper->lastStep()};
    }
    return std::nullopt;
}

FlownPath::FlownPath(const PlanetTable& table, double time, const SmallBody& body, double from, double to,
                     const std::vector<TermNumber>* varied)
    : m_start(time), m_slopes(varied ? 6 + std::ssize(*varied) : 0) {
    State planets(table.majors());
    const auto isBuried = [&](const Vec3& position, double when) {
        table.writeMajors(when, planets);
        for (Index row = 0; row < planets.size(); ++row)
            if ((planets[row].position - position).norm() < table.bodies().body(row).radius / 2)
                return true;
        return false;
    };
    const double margin = 1e-6 * std::abs(to - from) + 1e-12 * std::abs(time) + 1e-9;
    for (std::size_t side = 0; const double end : {std::min(from, time) - margin, std::max(to, time) + margin}) {
        GuidedFlight flight(table, time, {&body, 1}, varied);
        // A trial orbit may be caught by a planet, and then take far more steps than any that is worth following.
        const double most = 2000 + 1e4 * std::abs(end - time) * table.scenario().units.inSi(dimension::time) / si::year;
        std::vector<FlightStep>& steps = m_steps[side++];
        while (std::optional<FlightStep> step = flight.step(end)) {
            steps.push_back(std::move(*step));
            if (isBuried(steps.back().at(0, flight.time()).position, flight.time()) ||
                static_cast<double>(steps.size()) > most)
                break;
        }
    }
}

const FlightStep* FlownPath::stepAt(double time) const {
    const std::vector<FlightStep>& steps = m_steps[time < m_start ? 0 : 1];
    const auto found = std::ranges::partition_point(
        steps, [&](const FlightStep& step) { return !((step.end() - time) * step.series.span >= 0); });
    return found == steps.end() ? nullptr : &*found;
}

Motion FlownPath::at(double time) const {
    const FlightStep* step = stepAt(time);
    return step ? step->at(0, time) : Motion() * NAN;
}

Eigen::Matrix<double, 6, Eigen::Dynamic> FlownPath::slopesAt(double time) const {
    const FlightStep* step = stepAt(time);
    return step ? step->slopesAt(time) : Eigen::Matrix<double, 6, Eigen::Dynamic>::Constant(6, m_slopes, NAN);
}

} // namespace orrery
