#include "core/orbits/element_set.h"

namespace orrery {
namespace {

using E = Element;

/// Elements that say the same thing must agree to this share of their size, which allows for figures rounded to
/// seven digits.
constexpr double agreement = 1e-6;

constexpr auto everyElement = [] {
    std::array<Element, elementCount> all{};
    for (std::size_t k = 0; k < elementCount; ++k)
        all[k] = static_cast<Element>(k);
    return all;
}();

const PropertyInfo& infoOf(Element element) {
    return elementProperties()[static_cast<std::size_t>(element)];
}

/// Whether the element says where on its orbit the body is.
bool isPhase(Element element) {
    return element >= E::M;
}

bool hasAny(const ElementSet& set, std::initializer_list<Element> elements) {
    return std::ranges::any_of(elements, [&](Element element) { return set.has(element); });
}

std::optional<double> valueIn(const ElementSet& set, Element element) {
    return set.has(element) ? std::optional(set[element]) : std::nullopt;
}

/// Fills in the elements that follow from those in the set. A formula with an unknown input gives NaN, and so leaves
/// its result unknown.
void deduce(ElementSet& x, double mu) {
    const auto fill = [&](Element element, double value) { x[element] = x.has(element) ? x[element] : value; };
    fill(E::a, std::cbrt(mu * squared(x[E::P] / (2 * pi))));
    fill(E::e, std::hypot(x[E::ecos], x[E::esin]));
    if (x[E::e] > 0)
        fill(E::peri, std::atan2(x[E::esin], x[E::ecos]) / degree);
    fill(E::e, 1 - x[E::q] / x[E::a]);
    fill(E::q, std::abs(x[E::a] * (1 - x[E::e])));
    fill(E::a, x[E::q] / (1 - x[E::e]));
    fill(E::P, x[E::a] < 0 ? INFINITY : 2 * pi * std::sqrt(cubed(x[E::a]) / mu));
    fill(E::varpi, x[E::L] - x[E::M]);
    fill(E::varpi, x[E::node] + x[E::peri]);
    fill(E::peri, x[E::varpi] - x[E::node]);
    fill(E::node, x[E::varpi] - x[E::peri]);
    fill(E::M, x[E::L] - x[E::varpi]);
    fill(E::L, x[E::varpi] + x[E::M]);
    fill(E::ecos, x[E::e] * std::cos(x[E::peri] * degree));
    fill(E::esin, x[E::e] * std::sin(x[E::peri] * degree));
}

/// Collects independent elements: it takes one only if those before it leave its value open.
class Selection {
public:
    explicit Selection(double mu) : m_mu(mu) {}

    void offer(Element element, double value) {
        // Two phases would be one too many, except for M and L, which together give varpi.
        const bool phaseIsFixed =
            hasAny(m_taken, {E::f, E::tp, E::t0}) || (element != E::L && hasAny(m_taken, {E::M, E::L}));
        if (std::isnan(value) || m_known.has(element) || (isPhase(element) && phaseIsFixed))
            return;
        m_taken[element] = m_known[element] = value;
        deduce(m_known, m_mu);
    }
    const ElementSet& taken() const { return m_taken; }
    /// Those taken, and all that follow from them.
    const ElementSet& known() const { return m_known; }

private:
    double m_mu;
    ElementSet m_taken, m_known;
};

/// The true anomaly of a transit, in radians: where the body is in front of its focus, and nearest to it on the sky.
/// An orbit that is seen from nearly above may have no such place, and then this is the conjunction. NaN if it is seen
/// from straight above, or by nobody.
double transitAnomaly(const Orbit& orbit, const Vec3& observer) {
    const Vec3 sight = orbitFrame(orbit).transpose() * observer.normalized();
    const double edgeOn = sight.head<2>().squaredNorm(), conjunction = std::atan2(sight.y(), sight.x());
    if (!(edgeOn > 1e-20))
        return NAN;
    // At the angle u past conjunction, the squared distance on the sky is r^2 (1 - edgeOn cos^2 u). Its derivative is
    // zero where sin 2u = -2 (r'/r) (1 / edgeOn - cos^2 u), which is solved by iteration.
    double u = 0;
    for (int round = 0; round < 100; ++round) {
        const double f = conjunction + u, growth = orbit.e * std::sin(f) / (1 + orbit.e * std::cos(f));
        const double before = std::exchange(u, std::asin(-2 * growth * (1 / edgeOn - squared(std::cos(u)))) / 2);
        if (std::abs(u - before) < 1e-15)
            return std::remainder(conjunction + u, 2 * pi);
    }
    return conjunction;
}

/// The time from periapsis to the transit. NaN if there is none.
double transitAfterPeriapsis(const ElementSet& known, const OrbitContext& context) {
    const double e = known[E::e];
    const double f =
        transitAnomaly({.e = e, .i = known[E::i], .node = known[E::node], .peri = known[E::peri]}, context.observer);
    return 1 + e * std::cos(f) > 0 ? timeSincePeriapsis(known[E::q], e, f, context.mu) : NAN;
}

/// The form that `motionOn` takes.
/// With only one of ecos and esin, adds the other: from the given e or peri if there is one, and else as it was.
void completeEccentricityVector(ElementSet& given, const ElementSet& before, double mu) {
    if (given.has(E::ecos) == given.has(E::esin))
        return;
    const Element stated = given.has(E::ecos) ? E::ecos : E::esin, missing = stated == E::ecos ? E::esin : E::ecos;
    ElementSet implied = given;
    deduce(implied, mu);
    const double was = before.has(missing) ? before[missing] : 0, slope = std::tan(implied[E::peri] * degree);
    const double sign = implied.has(missing) ? implied[missing] : was;
    if (implied.has(E::e))
        given[missing] = std::copysign(std::sqrt(std::max(0.0, squared(implied[E::e]) - squared(given[stated]))), sign);
    else if (implied.has(E::peri) && given[stated] != 0)
        given[missing] = stated == E::ecos ? given[stated] * slope : given[stated] / slope;
    else
        given[missing] = was;
}

/// The kept elements, in a form that suits those that are changed.
ElementSet restated(ElementSet kept, const ElementSet& before, const ElementSet& changed, bool byVector) {
    if (byVector && before[E::e] < 1 && hasAny(kept, {E::M, E::f, E::tp})) {
        // A small change of ecos or esin can turn the periapsis right round. The body must not go with it.
        kept[E::M] = kept[E::f] = kept[E::tp] = NAN;
        kept[E::L] = before[E::L];
    }
    if (kept.has(E::ecos) && hasAny(changed, {E::e, E::peri, E::varpi})) {
        kept[E::ecos] = kept[E::esin] = NAN;
        kept[E::e] = before[E::e];
        kept[E::peri] = before[E::peri];
    }
    return kept;
}

/// Whether an element that was not taken has the value that the others give it.
bool holds(Element element, double value, const Selection& selection, const OrbitContext& context) {
    const ElementSet& known = selection.known();
    if (isPhase(element)) {
        ElementSet other{{element, value}};
        for (const Element shape : {E::q, E::e, E::i, E::node, E::peri})
            other[shape] = known[shape];
        const Vec3 place = motionFrom(selection.taken(), context).position;
        return (motionFrom(other, context).position - place).norm() <= 10 * agreement * place.norm();
    }
    if (infoOf(element).dimension == dimension::angle)
        return std::abs(std::remainder(value - known[element], 360)) <= 360 * agreement;
    return std::abs(value - known[element]) <= agreement * (element == E::e ? std::max(1.0, value) : std::abs(value));
}

/// The keys of the given elements that have a bearing on this one, in quotes.
std::string keysBearingOn(Element element, const ElementSet& given) {
    Names keys;
    for (const Element other : everyElement) {
        const bool bears = other <= E::esin   ? !isPhase(element)
                           : element <= E::e  ? other <= E::e
                           : isPhase(element) ? isPhase(other) || (given.has(E::L) && other >= E::node)
                                              : other >= E::node && other <= E::varpi;
        if (bears && given.has(other))
            keys.push_back(Core::tr("“%1”").arg(infoOf(other).key));
    }
    return joined(keys, ", ");
}

[[noreturn]] void refuseContradiction(Element element, const ElementSet& given) {
    throw Error(Core::tr("the elements %1 contradict each other. Leave one out.").arg(keysBearingOn(element, given)));
}

} // namespace

ElementSet::ElementSet(std::initializer_list<std::pair<Element, double>> values) : ElementSet() {
    for (const auto& [element, value] : values)
        (*this)[element] = value;
}

bool ElementSet::empty() const {
    return std::ranges::all_of(m_values, [](double value) { return std::isnan(value); });
}

const std::vector<Property<ElementSet>>& elementProperties() {
    static const auto properties = [] {
        const auto classical = [](const char* key) { return PropertyInfo(propertyNamed(orbitProperties(), key)); };
        const auto like = [&](const char* model, const char* key, const Text& label, const Text& help) {
            PropertyInfo info = classical(model);
            info.key = key;
            info.label = label;
            info.help = help;
            info.least = -limits::magnitude;
            info.standard = double{NAN};
            return info;
        };
        const std::array<PropertyInfo, elementCount> infos{
            like("e", "ecos", Core::tr("e cos ω"),
                 Core::tr("The eccentricity times the cosine of the argument of periapsis.")),
            like("e", "esin", Core::tr("e sin ω"),
                 Core::tr("The eccentricity times the sine of the argument of periapsis.")),
            classical("a"),
            classical("P"),
            classical("q"),
            classical("e"),
            classical("i"),
            classical("node"),
            classical("peri"),
            like("M", "varpi", Core::tr("Longitude of periapsis"),
                 Core::tr("The ascending node plus the argument of periapsis.")),
            classical("M"),
            classical("f"),
            classical("tp"),
            like("tp", "t0", Core::tr("Time of transit"),
                 Core::tr("When the body passes in front of what it orbits, seen from events.transit.")),
            like("M", "L", Core::tr("Mean longitude"), Core::tr("The longitude of periapsis plus the mean anomaly."))};
        std::vector<Property<ElementSet>> list;
        list.reserve(elementCount);
        for (const Element element : everyElement)
            list.push_back(
                {infos[list.size()], [element](const ElementSet& set) { return Value(set[element]); },
                 [element](ElementSet& set, const Value& value) { set[element] = std::get<double>(value); }});
        return list;
    }();
    return properties;
}

ElementSet resolveElements(const ElementSet& given, const OrbitContext& context, const ElementSet* kept) {
    if (!(context.mu > 0))
        throw Error(Core::tr("an orbit needs a parent with mass."));
    ElementSet wanted = given;
    const bool byVector = hasAny(given, {E::ecos, E::esin});
    const ElementSet before = kept && (byVector || kept->has(E::ecos)) ? allElements(*kept, context) : ElementSet();
    completeEccentricityVector(wanted, before, context.mu);
    if (wanted[E::e] > 1 && wanted.has(E::q)) // some catalogues list a hyperbola's `a` without its sign
        wanted[E::a] = -std::abs(wanted[E::a]);

    Selection selection(context.mu);
    for (const Element element : everyElement)
        selection.offer(element, wanted[element]);
    if (selection.known()[E::e] < -agreement)
        refuseContradiction(E::e, given);

    // The shape comes before the size, so that a new q replaces a and leaves e. Likewise a new varpi leaves the node.
    const ElementSet rest = kept ? restated(*kept, before, selection.known(), byVector) : ElementSet();
    const ElementSet zeros{{E::i, 0}, {E::node, 0}, {E::e, 0}, {E::peri, 0}, {E::f, 0}};
    for (const ElementSet* source : {&rest, &zeros})
        for (const Element element : {E::i, E::node, E::ecos, E::esin, E::e, E::peri, E::varpi, E::a, E::P, E::q, E::M,
                                      E::f, E::tp, E::t0, E::L})
            selection.offer(element, (*source)[element]);

    for (const Element element : everyElement)
        if (wanted.has(element) && !selection.taken().has(element) &&
            !holds(element, wanted[element], selection, context))
            refuseContradiction(element, given);
    return selection.taken();
}

ElementSet resolveElements(const ElementSet& given, const OrbitContext& context, const Orbit& present) {
    ElementSet kept{{E::q, present.q.value_or(NAN)}, {E::e, present.e},       {E::i, present.i},
                    {E::node, present.node},         {E::peri, present.peri}, {E::f, present.trueAnomaly.value_or(0)}};
    ElementSet trial = given;
    for (const Element phase : {E::M, E::f, E::tp, E::t0, E::L})
        trial[phase] = NAN;
    trial = resolveElements(trial, context, &kept);
    deduce(trial, context.mu);

    const double e = trial[E::e];
    if (present.e < 1 && e < 1 && e != present.e) {
        kept[E::a] = present.a.value_or(NAN);
        kept[E::q] = NAN;
    }
    // An open orbit may never come near the body's direction from the focus. Then it starts at periapsis.
    if (e >= 1 && e != present.e && 1 + e * std::cos(kept[E::f] * degree) < 0.05)
        kept[E::f] = 0;
    return resolveElements(given, context, &kept);
}

Orbit classicalOrbit(const ElementSet& resolved, const OrbitContext& context) {
    ElementSet known = resolved;
    deduce(known, context.mu);
    Orbit orbit{.e = known[E::e], .i = known[E::i], .node = known[E::node], .peri = known[E::peri]};
    if (resolved.has(E::q))
        orbit.q = resolved[E::q];
    else if (resolved.has(E::a))
        orbit.a = resolved[E::a];
    else
        orbit.period = valueIn(resolved, E::P);
    orbit.meanAnomaly = valueIn(known, E::M);
    orbit.trueAnomaly = valueIn(resolved, E::f);
    orbit.periapsisTime = valueIn(resolved, E::tp);
    if (!resolved.has(E::t0) || !(known[E::q] > 0 && context.mu > 0))
        return orbit;
    if (context.observer.isZero(0))
        throw Error(Core::tr("a time of transit “t0” needs the direction to the observer, in “events.transit”."));
    orbit.sincePeriapsis = context.time - resolved[E::t0] + transitAfterPeriapsis(known, context);
    if (std::isnan(*orbit.sincePeriapsis))
        throw Error(Core::tr("this orbit never passes in front of its focus, so it has no time of transit “t0”."));
    return orbit;
}

Motion motionFrom(const ElementSet& resolved, const OrbitContext& context) {
    return motionOn(classicalOrbit(resolved, context), context.mu, context.time);
}

ElementSet allElements(const Orbit& present, const OrbitContext& context) {
    ElementSet all;
    for (const Property<Orbit>& property : orbitProperties())
        propertyNamed(elementProperties(), property.key).set(all, property.get(present));
    all[E::ecos] = present.e * std::cos(present.peri * degree);
    all[E::esin] = present.e * std::sin(present.peri * degree);
    all[E::varpi] = std::fmod(present.node + present.peri, 360);
    all[E::L] = present.e < 1 ? std::fmod(all[E::varpi] + all[E::M], 360) : all[E::varpi] + all[E::M];
    all[E::t0] = all[E::tp] + transitAfterPeriapsis(all, context);
    if (present.period)
        all[E::t0] = context.time + std::remainder(all[E::t0] - context.time, *present.period);
    return all;
}

ElementSet allElements(const ElementSet& resolved, const OrbitContext& context) {
    // The phases are measured in the orbit's own plane, so that the stated angles survive even if e or i is 0.
    Orbit flat = classicalOrbit(resolved, context);
    const Orbit stated = flat;
    flat.i = flat.node = flat.peri = 0;
    Orbit orbit = timedOrbitOf(motionOn(flat, context.mu, context.time), context.mu, context.time);
    if (stated.e < 1e-3) { // round-off has turned the periapsis of so round an orbit; this turns it back
        const double turn = std::remainder(orbit.peri, 360);
        orbit.trueAnomaly = orbit.trueAnomaly.value_or(0) + turn;
        orbit.meanAnomaly = orbit.meanAnomaly.value_or(0) + turn;
        orbit.periapsisTime = orbit.periapsisTime.value_or(0) - turn / 360 * orbit.period.value_or(0);
    }
    if (stated.e >= 1)
        orbit.period.reset();
    if (stated.e == 1)
        orbit.a.reset();
    orbit.e = stated.e;
    orbit.i = stated.i;
    orbit.node = stated.node;
    orbit.peri = stated.peri;
    ElementSet all = allElements(orbit, context);
    for (const Element element : everyElement)
        all[element] = resolved.has(element) ? resolved[element] : all[element];
    return all;
}

} // namespace orrery
