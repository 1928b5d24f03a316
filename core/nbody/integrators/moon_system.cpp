#include "core/nbody/integrators/moon_system.h"

#include "core/nbody/forces/layers.h"

namespace orrery {
namespace {

/// A drift, and then Newton's kick or the terms', as shares of a step.
struct Piece {
    double drift, kick, termsKick;
};

std::vector<Piece> piecesFor(MoonSystem::Sampling sampling) {
    const Scheme& scheme = schemes::blanes2013Aba1064();
    const double node = schemes::laskarRobutel2001Saba2().drifts.front(); // of Gauss's two-point rule
    std::vector<Piece> pieces;
    double time = 0;
    for (std::size_t k = 0; k < scheme.kicks.size(); ++k) {
        const double next = time + scheme.drifts[k];
        if (sampling == MoonSystem::twiceInAStep && (k == 2 || k == 6)) { // the drifts that pass those nodes
            const double at = k == 2 ? node : 1 - node;
            pieces.push_back({at - std::exchange(time, at), 0, 0.5});
        }
        pieces.push_back({next - std::exchange(time, next), scheme.kicks[k],
                          sampling == MoonSystem::atEveryKick ? scheme.kicks[k] : 0});
    }
    return pieces;
}

} // namespace

MoonSystem::MoonSystem(Index planet, const std::vector<Index>& satellites, const Hierarchy& hierarchy,
                       const JacobiFrame& wholeFrame, const ForceModel& wholeForces)
    : m_bodies{planet} {
    m_bodies.insert(m_bodies.end(), satellites.begin(), satellites.end());
    m_sun = std::ranges::count_if(m_bodies, [&](Index body) { return body < wholeForces.massive; });
    m_bodies.insert(m_bodies.begin() + m_sun, planet);
    const Index count = std::ssize(m_bodies);

    std::map<Index, Index> localOf;
    for (Index k = 0; k < count; ++k)
        localOf[k == m_sun ? hierarchy.root : m_bodies[k]] = k;
    std::vector<Index> rows;
    for (const auto& [row, local] : localOf) {
        rows.push_back(row);
        m_localOf.push_back(local);
    }
    m_terms = wholeForces.select(rows);

    m_gravity.gm = wholeForces.gm(m_bodies);
    m_gravity.major = m_gravity.massive = m_sun + 1;
    m_gravity.gm[m_sun] = 0;
    m_gravity.gm[m_sun] = wholeFrame.mu(planet) - m_gravity.gm.sum();
    for (Index layer = 1; const ForceVariation& whole : wholeForces.variations) {
        Scalars& change = m_gravity.variations.emplace_back().gm;
        if (whole.gm.size() > 0) {
            change = whole.gm(m_bodies);
            change[m_sun] = 0;
            change[m_sun] = wholeFrame.mu(planet, layer) - change.sum();
        }
        ++layer;
    }
    // The kernels add the planet's J2 themselves, but not its derivatives.
    const auto bulge = std::ranges::find_if(m_terms.terms, [&](const ForceTerm& term) {
        return term.quadrupole && wholeForces.layers() == 1 && rows[term.targets.front().source] == planet &&
               std::ssize(term.targets) == count - 1;
    });
    if (bulge != m_terms.terms.end()) {
        m_gravity.terms.push_back(*bulge);
        m_terms.terms.erase(bulge);
        for (ForceTerm::Target& target : m_gravity.terms.front().targets)
            target = {m_localOf[target.body], 0};
    }

    Hierarchy local;
    for (Index k = 0; k < count; ++k) {
        local.hosts.push_back(k == 0 ? -1 : k == m_sun ? 0 : localOf.at(hierarchy.hosts[m_bodies[k]]));
        local.ranks.push_back(k == m_sun ? INFINITY : hierarchy.ranks[m_bodies[k]]);
    }
    m_frame = std::make_shared<JacobiFrame>(
        local, m_gravity,
        m_gravity.hasTerms() ? m_gravity.terms.front().quadrupole.value_or(Quadrupole()) : Quadrupole());
    m_localOf = inEveryLayer(m_localOf, count, wholeForces.layers());
}

State MoonSystem::take(const JacobiFrame& wholeFrame, const State& wholeOrbits) const {
    State orbits = m_frame->emptyOrbits();
    for (Index layer = 0; layer < m_frame->layers(); ++layer)
        for (Index k = 1; k < std::ssize(m_bodies); ++k)
            orbits.set(layer * m_frame->slots() + m_frame->slotOf(k),
                       wholeOrbits[layer * wholeFrame.slots() + wholeFrame.slotOf(m_bodies[k])] * sign(k));
    return orbits;
}

void MoonSystem::put(const State& orbits, const JacobiFrame& wholeFrame, State& wholeOrbits) const {
    for (Index layer = 0; layer < m_frame->layers(); ++layer)
        for (Index k = 1; k < std::ssize(m_bodies); ++k)
            wholeOrbits.set(layer * wholeFrame.slots() + wholeFrame.slotOf(m_bodies[k]),
                            orbits[layer * m_frame->slots() + m_frame->slotOf(k)] * sign(k));
}

Vectors MoonSystem::termsOnSlots(const State& orbits, const Moment& moment, Workspace& work) const {
    const Index count = std::ssize(m_localOf);
    if (work.ordered.size() != count)
        work = {State(m_frame->layers()), {}, State(count)};
    work.barycentre.velocity.row(0) = moment.origin.velocity;
    m_frame->fromSlots(orbits.position, work.barycentre.position, work.local.position);
    m_frame->fromSlots(orbits.velocity, work.barycentre.velocity, work.local.velocity);
    for (Index row = 0; row < count; ++row)
        work.ordered.set(row, work.local[m_localOf[row]]);
    if (m_terms.anyTerm(&ForceTerm::usesPull))
        m_terms.pull(work.ordered.position, work.pull);
    m_terms.evaluateTerms({moment.time, {moment.origin.position}, moment.sums}, work.ordered.position,
                          work.ordered.velocity, work.pull, work.others, &work.rates);
    for (Index row = 0; row < count; ++row)
        work.local.velocity.row(m_localOf[row]) = work.others.row(row);
    return m_frame->toSlots(work.local.velocity);
}

void MoonSystem::kickByTerms(State& orbits, const Moment& moment, double duration, TermSums& sums,
                             Workspace& work) const {
    Vectors push = termsOnSlots(orbits, moment.with(sums), work);
    if (m_terms.sumCount > 0) { // again, at the velocity midway
        State midway = orbits;
        midway.velocity += duration / 2 * push;
        push = termsOnSlots(midway, moment.with(sums + duration / 2 * work.rates), work);
    }
    orbits.velocity += duration * push;
    sums += duration * work.rates;
}

MoonSystem::Sampling MoonSystem::samplingFor(const State& orbits, const Moment& moment, double outerStep) const {
    if (!m_terms.hasTerms())
        return leftToOuterKicks;
    Workspace work;
    const Vectors push = termsOnSlots(orbits, moment, work), pull = m_frame->keplerPull(orbits.position);
    double strength = 0, turn = 0;
    for (Index k = 1; k < std::ssize(m_bodies); ++k) {
        const Index slot = m_frame->slotOf(k);
        if (k == m_sun)
            continue;
        strength = std::max(strength, push.row(slot).norm() / pull.row(slot).norm());
        turn = std::max(turn, outerStep / conicShape(orbits[slot], m_frame->mu(k)).periapsisTime);
    }
    // A derivative by a term's own constant is all the term's work, however weak that is.
    const bool variesTerms = std::ranges::any_of(
        m_terms.variations, [](const ForceVariation& one) { return !one.neighbours.empty() && one.gm.size() == 0; });
    return strength > 1e-6 || variesTerms || m_terms.anyTerm(&ForceTerm::isAbrupt) ? atEveryKick
           : turn > 2.5                                                            ? twiceInAStep
                                                                                   : leftToOuterKicks;
}

void MoonSystem::advance(State& orbits, Sampling sampling, const Mat3& tide, const Moment& start, double step,
                         std::int64_t count, TermSums& sums) const {
    const Scheme& scheme = schemes::blanes2013Aba1064();
    const DistantTide onMoons{tide.data(), m_frame->slotOf(m_sun)};
    if (sampling == leftToOuterKicks)
        return m_frame->drift(orbits, m_frame->advance(orbits, scheme, step, count, 0, onMoons));

    static const std::array byKind{piecesFor(twiceInAStep), piecesFor(atEveryKick)};
    std::array<Stage, 8> stages{};
    Workspace work;
    std::size_t waiting = 0;
    double pendingDrift = 0;
    for (std::int64_t done = 0; done < count; ++done) {
        double share = 0;
        for (const Piece& piece : byKind[sampling - twiceInAStep]) {
            share += piece.drift;
            pendingDrift += piece.drift * step;
            if (piece.kick != 0)
                stages[waiting++] = {std::exchange(pendingDrift, 0), piece.kick * step};
            if (piece.termsKick == 0)
                continue;
            m_frame->advance(orbits, std::span(stages).first(std::exchange(waiting, 0)), onMoons);
            m_frame->drift(orbits, std::exchange(pendingDrift, 0));
            const double elapsed = (static_cast<double>(done) + share) * step;
            kickByTerms(orbits,
                        {start.time + elapsed,
                         {start.origin.position + elapsed * start.origin.velocity, start.origin.velocity}},
                        piece.termsKick * step, sums, work);
        }
        pendingDrift += scheme.drifts.back() * step;
    }
    m_frame->advance(orbits, std::span(stages).first(waiting), onMoons);
    m_frame->drift(orbits, pendingDrift);
}

void MoonSystem::writeApplied(const JacobiFrame& wholeFrame, const State& wholeOrbits, const State& inertial,
                              Sampling sampling, const Mat3& tide, const Moment& moment, Vectors& applied,
                              TermSums& rates) const {
    // The same rounded positions as the whole force has, so that the large inner forces cancel to the last bit.
    const Index layers = m_frame->layers(), count = std::ssize(m_bodies);
    State local = inertial.select(inEveryLayer(m_bodies, inertial.size() / layers, layers));
    const Vectors middle = layeredMean(m_gravity.gmByLayer(m_sun), local.position);
    for (Index layer = 0; layer < layers; ++layer)
        local.position.row(layer * count + m_sun) =
            middle.row(layer) - wholeOrbits.position.row(layer * wholeFrame.slots() + wholeFrame.slotOf(planet()));
    Vectors pull;
    m_gravity.accelerate({moment.time}, local, pull);
    Vectors slots = m_frame->toSlots(pull);
    if (Workspace work; sampling != leftToOuterKicks) {
        slots += termsOnSlots(take(wholeFrame, wholeOrbits), moment, work);
        rates -= work.rates;
    }
    for (Index layer = 0; layer < layers; ++layer) {
        for (Index k = 1; k < count; ++k) {
            const Index slot = layer * wholeFrame.slots() + wholeFrame.slotOf(m_bodies[k]);
            applied.row(slot) = sign(k) * slots.row(layer * m_frame->slots() + m_frame->slotOf(k));
            if (k != m_sun)
                applied.row(slot) += wholeOrbits.position.row(slot) * tide;
        }
    }
}

double MoonSystem::stepCost(Sampling sampling) const {
    const double kick = 50 + 8 * static_cast<double>(m_bodies.size()) + m_gravity.pullCost();
    return 8 * kick + (sampling == atEveryKick    ? 8
                       : sampling == twiceInAStep ? 2
                                                  : 0) *
                          (300 + kick + m_terms.termsCost());
}

} // namespace orrery
